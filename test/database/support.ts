import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packaged } from '../../src/package-root.ts';
import { locate } from '../../src/store/database/location.ts';
import { dataTables } from '../../src/store/database/migrations.ts';
import { withSession } from '../../src/store/database/session.ts';

export const sql = (url, text) => withSession(locate(url), (session) => session.query(text));

export const tablesOf = (url) => withSession(locate(url), dataTables);

/** Another process, which has run these statements on a SQLite file and keeps it open until it is killed. */
export async function otherProcess(url, statements) {
  const code = `globalThis.kept = new (require('libsql'))(process.argv[1]);
    kept.exec(process.argv[2]); console.log('ready'); process.stdin.resume();`;
  const child = spawn(process.execPath, ['-e', code, locate(url).path, statements], {
    cwd: packaged(),
    stdio: ['pipe', 'pipe', 2],
  });
  await once(child.stdout, 'data');
  return {
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

/** Rows with every type of column, three tables deep, and more than one batch of them. */
export async function fill({ prisma }) {
  const playedAt = new Date('2031-03-30T01:30:00.123Z');
  const name = `Zoë's "crew" $1 ?; -- 🚀`;
  await prisma.crew.create({ data: { id: 'c', scope: '9'.repeat(19), name, nameKey: 'z', playedAt } });
  await prisma.attempt.create({
    data: { id: 'a', crewId: 'c', game: '007', mission: 50, distress: true, playedAt },
  });
  const actions = Array.from({ length: 1001 }, (_, index) => ({
    attemptId: 'a',
    index,
    body: `{"n":${index}}`,
  }));
  await prisma.action.createMany({ data: actions });
}

export const contents = ({ prisma }) =>
  prisma.crew.findMany({
    where: { playedAt: new Date('2031-03-30T01:30:00.123Z') },
    include: { attempts: { where: { distress: true }, include: { actions: { orderBy: { index: 'asc' } } } } },
  });
