import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { referee } from '../../src/library/records.ts';
import { parseRecord } from '../../src/records/index.ts';
import { sample } from '../records/sample.ts';

const { hands } = sample;
const UNDRAFTED = [
  { id: 'draft', game: 'planet-nine', hands, tasks: [{ card: 'P2' }, { card: 'G7', seat: 2 }] },
  {
    id: 'draw',
    game: 'planet-nine',
    mission: 12,
    hands,
    tasks: [{ card: 'Y4', token: 'last' }, { card: 'B3' }],
  },
  { id: 'roles', game: 'planet-nine', mission: 5, hands },
  { id: 'secret', game: 'deep-sea', hands, tasks: [{ task: 91 }] },
  { id: 'academy', game: 'academy', hands, tasks: [{ card: 'B3', level: 3 }] },
];

function autoplay(records, ...args) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', './scripts/typescript.js', 'src/cli/main.ts', 'autoplay', '--json', ...args],
    { input: records.map((record) => JSON.stringify(record)).join('\n'), encoding: 'utf8' },
  );
  return {
    answers: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    stderr,
    status,
  };
}

function expectRefereeToAgree(answer) {
  const { outcome, reason, plays } = answer;
  expect(referee(parseRecord(answer))).toEqual({ outcome, reason, at: plays.length });
}

test('the referee agrees with each completed record, and a seed repeats it wherever it stands in the file', () => {
  const { answers, status } = autoplay(UNDRAFTED, '--seed', '5');
  expect([answers.map(({ id }) => id), status]).toEqual([UNDRAFTED.map(({ id }) => id), 0]);
  for (const answer of answers) {
    expectRefereeToAgree(answer);
    expect(answer.hands.map((hand) => hand.toSorted())).toEqual(hands.map((hand) => hand.toSorted()));
  }
  expect(answers[0].tasks[1]).toEqual({ card: 'G7', seat: 2 });
  expect(autoplay([UNDRAFTED[1], UNDRAFTED[0]], '--seed', '5').answers).toEqual([answers[1], answers[0]]);
});

test('plays already made are kept, and an illegal one is an error', () => {
  const { answers, status } = autoplay([
    { ...sample, plays: sample.plays.slice(0, 5) },
    { ...sample, plays: ['P9', 'B3'] },
  ]);
  expect(answers[0].plays.slice(0, 5)).toEqual(sample.plays.slice(0, 5));
  expectRefereeToAgree(answers[0]);
  expect([answers[1].error, status]).toEqual([expect.stringMatching(/line 2: play 2 is illegal/), 1]);
});

test('a seed that is no whole number is refused', () => {
  expect(autoplay([], '--seed', '1.5')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/whole number/),
  });
});
