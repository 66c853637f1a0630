import { expect, test } from 'vitest';
import { lineThrough, rewound } from '../../src/solver/index.ts';
import { findingsOf } from '../../src/workers/findings.ts';
import { attempt } from '../pictures/scenes.ts';
import { applied } from '../support/random-play.ts';

const BUDGET = { limitMs: 20_000 };

function outcomeOf(finished, line) {
  let state = rewound(finished, 0);
  for (const play of line) state = applied({ ...state, holds: [] }, { type: 'play', ...play });
  return state.ending?.outcome;
}

test('the winning line plays the card that the review finds better, and wins', () => {
  const reviewed = [1, 2, 3, 4, 5, 6]
    .map((seed) => attempt({ game: 'planet-nine', mission: 2, players: 4 }, seed).at(-1))
    .map((state) => ({ state, ...findingsOf(state, BUDGET) }))
    .filter(({ review }) => review?.verdict === 'avoidable');
  expect(reviewed.length).toBeGreaterThan(0);
  for (const { state, line, review, turningPoint } of reviewed) {
    const { at, keeping, played } = turningPoint;
    expect([line[at].card, outcomeOf(state, line)]).toEqual([review.better, 'won']);
    const other = lineThrough(state, at, keeping.at(-1), BUDGET);
    expect([other[at].card, outcomeOf(state, other)]).toEqual([keeping.at(-1), 'won']);
    expect(lineThrough(state, at, played, BUDGET)).toBe(false);
  }
});
