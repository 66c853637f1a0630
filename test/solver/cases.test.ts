import { expect, test } from 'vitest';
import { referee } from '../../src/library/records.ts';
import { parseRecord, replay } from '../../src/records/index.ts';
import { solve } from '../../src/solver/index.ts';
import { sharedCases } from '../support/shared.ts';

for (const name of ['solve-deals', 'solve-endgames']) {
  const cases = sharedCases(name);
  test.skipIf(cases.length === 0)(
    `${name}: every answer agrees, and every line wins on its last card`,
    { timeout: 120_000 },
    () => {
      for (const row of cases) {
        const record = parseRecord(row);
        const { winnable, line } = solve(replay(record).state, { limitMs: Infinity }, record.draws);
        expect(winnable, row.id).toBe(row.expect.winnable);
        if (!line) continue;
        const plays = [...record.plays, ...line];
        expect(referee({ ...record, plays }), row.id).toMatchObject({
          outcome: 'won',
          ...(line.length > 0 && { at: plays.length }),
        });
      }
    },
  );
}
