import { describe, expect, test } from 'vitest';
import { actions, awaiting, chance, newAttempt, planFor, seeded, stepOf } from '../../src/rules/index.ts';
import { debrief, solve, winnableDeal } from '../../src/solver/index.ts';
import { applied, randomAttempt } from '../support/random-play.ts';
import { beforeDeal, choicesIn, drafted, legalCards, NO_LIMIT, played, playedOut } from './support.ts';

const cardsOf = (plays) => plays.map(({ card }) => card);
const givenUp = (state) => applied(state, { type: 'give-up' });
const sharingOf = ({ tasks, roles }) => JSON.stringify([tasks, roles]);

function dealt(choice, random) {
  let state = beforeDeal(choice, random);
  while (stepOf(state).phase === 'deal') state = applied(state, chance(state, random));
  return state;
}

/** The first lead after every legal way of making the choices, hand-overs included. */
function everyDraft(start) {
  const seen = new Set();
  const leads = new Map();
  const visit = (state) => {
    const { phase } = stepOf(state);
    const key = JSON.stringify({ ...state, news: null, votes: state.votes.length });
    if (seen.has(key)) return;
    seen.add(key);
    if (phase === 'tricks') return leads.set(sharingOf(state), state);
    const offers =
      state.votes.length > 0 || state.offered.length > 0
        ? []
        : awaiting(state).flatMap((seat) => actions(state, seat));
    const moves = choicesIn(state).slice(0, phase === 'poll' || phase === 'ready' ? 1 : Infinity);
    for (const move of [...moves, ...offers.filter(({ type }) => type === 'offer')])
      visit(applied(state, move));
  };
  visit(start);
  return leads;
}

describe('a lost attempt', () => {
  test('that could be won names the last card at which it could, and every card that would have served', {
    timeout: 60_000,
  }, () => {
    const random = seeded(1);
    const choices = [
      ...[4, 12, 16, 22].map((mission) => ({ game: 'planet-nine', mission })),
      { game: 'deep-sea', mission: 5 },
      { game: 'academy' },
    ];
    let checked = 0;
    for (const [index, choice] of [...choices, ...choices].entries()) {
      const start = drafted(beforeDeal({ ...choice, players: 2 + (index % 4) }, random), random);
      const finished = playedOut(start, random);
      const { verdict, hands, draws, turningPoint, line } = debrief(finished, NO_LIMIT);
      expect(hands).toEqual(start.hands);
      if (verdict !== 'winnable') continue;
      const plays = finished.tricks.flat();
      const { at, seat, played: card, keeping, unsure } = turningPoint;
      const before = played(start, cardsOf(plays.slice(0, at)), draws);
      expect({ seat, card }).toEqual(plays[at]);
      expect(keeping).toEqual(
        legalCards(before).filter((one) => solve(played(before, [one]), NO_LIMIT, draws).winnable),
      );
      expect(keeping).toContain(line[at].card);
      expect(unsure).toEqual([]);
      expect(line.slice(0, at)).toEqual(plays.slice(0, at));
      expect(played(start, cardsOf(line), draws)).toMatchObject({ ending: { outcome: 'won' } });
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });

  test('is rewound to the hands after the distress signal', () => {
    const random = seeded(2);
    const plan = planFor({ game: 'planet-nine', mission: 10, players: 3 });
    const states = Array.from({ length: 12 }, () => [...randomAttempt(plan, random)]).find(
      (all) => all.at(-1).distress,
    );
    const start = states.find((state) => stepOf(state).phase === 'tricks');
    const { hands, line } = debrief(states.at(-1), NO_LIMIT);
    expect(hands).toEqual(start.hands);
    expect(played(start, cardsOf(line)).ending.outcome).toBe('won');
  });

  test('cannot be told without time', () => {
    const random = seeded(3);
    const finished = playedOut(
      drafted(beforeDeal({ game: 'planet-nine', mission: 47, players: 4 }, random), random),
      random,
    );
    expect(debrief(finished, { limitMs: 0 })).toMatchObject({ verdict: 'unknown', otherDraft: null });
  });
});

describe('another draft', () => {
  test('is found exactly when trying every draft finds one', { timeout: 120_000 }, () => {
    const random = seeded(4);
    const inTurn = (game, missions, terms) =>
      missions.map((mission, index) => ({ game, mission, players: [5, 2, 4][index % 3], terms }));
    const choices = [
      ...inTurn('planet-nine', [3, 48, 8, 20, 33, 41, 46, 50]),
      ...inTurn('deep-sea', [3, 4, 10, 6, 14, 19, 16]),
      ...inTurn('deep-sea', [6, 17, 14, 10, 25, 26], { tasks: [74, 79, 78] }),
      ...inTurn('deep-sea', [18, 26, 17], { tasks: [74, 72, 79] }),
    ];
    choices.push(
      ...inTurn('planet-nine', [23, 40], { draw: { count: 3 }, tokens: ['1', '2'], handOver: false }),
    );
    const answers = new Set();
    for (const choice of choices) {
      const start = dealt(choice, random);
      const leads = everyDraft(start);
      const { otherDraft, line } = debrief(givenUp(start), NO_LIMIT);
      if (otherDraft)
        expect(played(leads.get(sharingOf(otherDraft)), cardsOf(otherDraft.line)).ending.outcome).toBe('won');
      else
        expect([...leads.values()].some((lead) => solve(lead, NO_LIMIT).winnable)).toBe(line !== undefined);
      answers.add(otherDraft && true);
    }
    expect([...answers]).toEqual(expect.arrayContaining([true, false]));
  });

  /** Seat 0 commands, and holds the only card that can win Rocket 4. */
  function lopsided(change) {
    const hands = [
      'P1 P2 B1 B2 G1 G2 Y1 R4',
      'P3 P4 B3 B4 G3 G4 Y2 Y3',
      'P5 P6 B5 B6 G5 Y4 Y5 R1',
      'P7 B7 G6 G7 Y6 Y7 R2 R3',
      'P8 P9 B8 B9 G8 G9 Y8 Y9',
    ];
    const plan = { ...planFor({ game: 'deep-sea', mission: 6, players: 5 }), ...change };
    return (tasks) =>
      applied(newAttempt(plan), { type: 'deal', hands: hands.map((hand) => hand.split(' ')), tasks });
  }

  test('may need the five-player hand-over', () => {
    // The commander must take the one task, to win no trick, and holds the top trump.
    const { steps } = planFor({ game: 'planet-nine', mission: 1, players: 5 });
    const otherDraft = (handOver) =>
      debrief(givenUp(lopsided({ game: 'planet-nine', steps, handOver })([74])), NO_LIMIT);
    expect(otherDraft(false)).toMatchObject({ verdict: 'unwinnable', otherDraft: false });
    expect(otherDraft(true).otherDraft.tasks[0].owner).not.toBe(0);
  });

  test('includes the prediction', () => {
    const { otherDraft } = debrief(givenUp(lopsided({})([90, 74])), NO_LIMIT);
    expect(otherDraft.tasks[0]).toMatchObject({ id: 90, prediction: 0 });
  });
});

describe('an attempt that was given up', () => {
  const choice = { game: 'planet-nine', mission: 2, players: 4 };

  test('while it could be won has no losing card', () => {
    const random = seeded(5);
    const start = drafted(beforeDeal(choice, random), random);
    const opening = solve(start, NO_LIMIT).line.slice(0, 2);
    for (const at of [0, 2]) {
      const answer = debrief(givenUp(played(start, opening.slice(0, at))), NO_LIMIT);
      expect(answer).toMatchObject({ verdict: 'winnable', turningPoint: { at, played: null } });
    }
  });

  test('before the draft gets a draft, and before the deal nothing', () => {
    expect(debrief(givenUp(dealt(choice, seeded(6))), NO_LIMIT)).toMatchObject({
      verdict: 'undrafted',
      otherDraft: { line: expect.any(Array) },
    });
    expect(debrief(givenUp(beforeDeal(choice, seeded(6))), NO_LIMIT).verdict).toBe('no-task');
  });
});

test('a won attempt gets its own line, and one that goes on gets no debrief', () => {
  const random = seeded(7);
  const start = drafted(beforeDeal({ game: 'planet-nine', mission: 1, players: 4 }, random), random);
  const won = played(start, solve(start, NO_LIMIT).line);
  expect(debrief(won, NO_LIMIT)).toMatchObject({ verdict: 'won', line: won.tricks.flat() });
  expect(() => debrief(start, NO_LIMIT)).toThrow('until the attempt has ended');
});

test("the Academy's secret tasks make no difference", () => {
  const random = seeded(8);
  const choice = { game: 'academy', players: 4 };
  expect(debrief(givenUp(dealt(choice, random)), NO_LIMIT).verdict).toBe('no-task');
  for (let round = 0; round < 4; round++) {
    const finished = playedOut(drafted(beforeDeal(choice, random), random), random);
    expect(debrief(finished, NO_LIMIT)).toEqual(debrief({ ...finished, held: [] }, NO_LIMIT));
  }
});

describe('a winnable deal', () => {
  test.each([
    { game: 'planet-nine', mission: 41, players: 5 },
    { game: 'planet-nine', mission: 46, players: 2 },
    { game: 'deep-sea', mission: 14, players: 4 },
    { game: 'academy', players: 3 },
  ])('has a draft that wins in %o', { timeout: 60_000 }, (choice) => {
    const random = seeded(9);
    const start = beforeDeal(choice, random);
    const leads = everyDraft(applied(start, winnableDeal(start, random, NO_LIMIT)));
    expect([...leads.values()].some((lead) => solve(lead, NO_LIMIT).winnable)).toBe(true);
  });

  test('is never one that calls for a re-deal', () => {
    const random = seeded(10);
    const start = newAttempt({ ...planFor({ game: 'deep-sea', mission: 3, players: 3 }), tasks: [52] });
    for (let round = 0; round < 8; round++) {
      expect(stepOf(applied(start, winnableDeal(start, random, NO_LIMIT))).phase).toBe('draft');
    }
  });

  test('cannot be had for tasks that contradict each other', () => {
    const start = newAttempt({ ...planFor({ game: 'deep-sea', mission: 6, players: 4 }), tasks: [74, 79] });
    expect(winnableDeal(start, seeded(11), { limitMs: 100 })).toBeNull();
  });
});
