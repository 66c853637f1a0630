import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR } from '../../src/clock.ts';
import { packaged } from '../../src/package-root.ts';
import { startSandbox } from '../../src/sandbox/index.ts';
import { openDatabase } from '../../src/store/database/index.ts';
import { claimDailyDeal } from '../../src/store/queries/daily.ts';
import { dayAt } from '../../src/tables/alone/daily.ts';
import { startChild } from './child.ts';
import { Crew } from './crew.ts';

const EMOJI = 44;

/** Gives `work` the built bot, restarted on a database that `fill` has filled with copies of a table in mid-game. */
export async function withFilledBot(fill, work) {
  const folder = mkdtempSync(join(tmpdir(), 'crew-bench-'));
  const env = { DATABASE_URL: `file:${join(folder, 'crew.db')}` };
  const sandbox = await startSandbox({ patienceMs: 60_000 });
  const database = await openDatabase(env.DATABASE_URL);
  const start = () => startChild([packaged('dist/src/cli/main.js'), 'start'], sandbox, env, folder);
  let child = await start();
  try {
    const model = new Crew(sandbox, database, 'model');
    await model.sitDown({ pictures: false });
    await sandbox.until(() => sandbox.emoji().length === EMOJI, 'the emoji');
    await child.stop();
    // The search for a daily deal would take a core for the whole run.
    const today = dayAt(Date.now());
    for (const day of [today, today + 1])
      await claimDailyDeal(database.prisma, day, new Date(), new Date(Date.now() + HOUR));
    const filled = await fill({ sandbox, database, table: await model.stored() });
    await database.prisma.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
    child = await start();
    return await work({ sandbox, database, child, ...filled });
  } finally {
    await child.stop();
    await Promise.all([sandbox.close(), database.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
