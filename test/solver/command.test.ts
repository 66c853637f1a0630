import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { FOUR_HANDS } from '../support/deals.ts';

const hands = FOUR_HANDS;
const record = (id, more = {}) =>
  JSON.stringify({ id, game: 'planet-nine', hands, tasks: [{ seat: 0, card: 'P2' }], ...more });

const crewSolve = (options, ...lines) =>
  spawnSync(
    process.execPath,
    ['--import', './scripts/typescript.js', 'src/cli/main.ts', 'solve', ...options],
    { input: lines.join('\n'), encoding: 'utf8' },
  );

test('crew solve answers each record in order, and a malformed one spoils no other', {
  timeout: 60_000,
}, () => {
  const { stdout, status } = crewSolve(
    ['--json'],
    record('open', { plays: ['P9', 'P2'] }),
    '{',
    record('doomed', { plays: ['P1', 'P2'] }),
    record('illegal', { plays: ['P2'] }),
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: 'open', winnable: true, line: ['P4', 'P7'], ms: expect.any(Number) },
    { id: null, error: expect.stringContaining('line 2') },
    { id: 'doomed', winnable: false, line: null, ms: expect.any(Number) },
    {
      id: 'illegal',
      winnable: false,
      line: null,
      ms: 0,
      illegal: expect.stringContaining('Illegal at play 1'),
    },
  ]);
  expect(status).toBe(1);
});

test('--limit-ms is kept to, and must be a number', { timeout: 60_000 }, () => {
  expect(crewSolve(['--limit-ms', '0'], record('hurried')).stdout).toMatch(/^hurried: Could not tell/);
  expect(crewSolve(['--limit-ms', 'soon'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a number of milliseconds'),
  });
});
