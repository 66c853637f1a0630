import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FROM_SOURCE } from '../../bench/faults/processes.ts';
import { FaultRun } from '../../bench/faults/run.ts';
import { showsBoard, showsPanel } from '../../bench/faults/stale.ts';
import { HOUR, MINUTE } from '../../src/clock.ts';
import { readTable } from '../../src/store/format/index.ts';
import { freshDatabaseUrl, freshFolder, postgresServer } from '../support/database.ts';
import { placedIn } from '../support/stored.ts';

if (!postgresServer) console.warn('Skipping the two-process tests: TEST_POSTGRES_URL is not set.');

/** Three players at a table on shard 1. The second plays in DMs, which go to shard 0. */
async function twoProcesses() {
  const databaseUrl = await freshDatabaseUrl();
  const run = await FaultRun.open({
    seed: 2,
    processes: 2,
    crew: FROM_SOURCE,
    folder: freshFolder(),
    databaseUrl,
  });
  onTestFinished(() => run.close());
  await run.sitDown(1);
  const [party] = run.parties;
  const rows = run.database.prisma.table;
  const row = () => rows.findFirstOrThrow();
  const table = async () => readTable((await row()).state);
  const until = (isSo) => vi.waitUntil(isSo, { timeout: 40_000 });
  return { run, party, rows, row, table, until };
}

/** A stored table as if its waits and presses had been that much earlier. */
const olderBy = (ms, json) => json.replace(/(?<="(?:since|sentAt|pressedAt)":)\d+/g, (time) => time - ms);

describe.skipIf(!postgresServer)('two processes on one database', { timeout: 180_000 }, () => {
  test('either takes any move, and each message and reminder is delivered once', async () => {
    const { run, party, rows, row, table, until } = await twoProcesses();
    // A pause would run out as the table ages, and so change who is awaited.
    const awaitsCard = ({ attempt: { state } }) => state.trick.length > 0 && !state.ending;
    while (party.moves < 30) await party.step();
    await run.calm();
    while (!awaitsCard(await table())) await party.step();
    await until(async () => (await row()).leaseOwner === null);

    // A refused tap on a DM that has just been replaced is told why, in a line with no buttons.
    const standing = () =>
      party.players.map(({ person }) => person.dms().filter(({ buttons }) => buttons[0]));
    const oneEach = party.players.map(() => [expect.anything()]);
    await expect.poll(standing, { timeout: 20_000 }).toEqual(oneEach);
    expect(party.boards).toHaveLength((await table()).board);
    let posted = 0;
    run.sandbox.onMessage((_, change) => (posted += Number(change === 'create')));
    for (const [sent, age] of [2 * MINUTE, 25 * HOUR].entries()) {
      // Both processes find the table due, as they would once that time had passed.
      const due = { dueAt: new Date(), leaseOwner: null, leaseUntil: null, version: { increment: 1 } };
      await rows.updateMany({ data: { state: olderBy(age, (await row()).state), ...due } });
      await expect.poll(table, { timeout: 20_000 }).toMatchObject({ waits: [{ sent: sent + 1 }] });
      await run.sandbox.quiet(500);
      expect(posted).toBe(sent + 1);
      await expect.poll(standing, { timeout: 20_000 }).toEqual(oneEach);
    }
    expect(await run.audit()).toEqual({ lost: [], doubled: [], stuck: [], leaks: [] });
    expect(run.bots.flatMap(({ errors }) => errors)).toEqual([]);
  });

  test('when one dies, the other finishes its deliveries', async () => {
    const { run, party, row, until } = await twoProcesses();
    const placed = () => placedIn(run.database, party.channel.id);
    while (party.moves < 3) await party.step();
    await until(async () => (await row()).leaseOwner === null);
    run.sandbox.faults.set({ serverErrors: 1, only: /^PATCH/ });
    while (showsBoard(party.board, await placed())) await party.step();
    const holder = Number((await row()).leaseOwner.at(-1));

    await run.bots[holder].stop('SIGKILL');
    run.sandbox.faults.set({});

    const last = await placed();
    await until(() => showsBoard(party.board, last));
    for (const { person, panels } of party.players.filter(
      ({ playsInDm, panels }) => !playsInDm && panels[0],
    )) {
      await until(() => panels.some((panel) => showsPanel(panel, last, person.id)));
    }
    expect((await row()).leaseOwner).not.toBe(`shards ${holder}`);
  });
});
