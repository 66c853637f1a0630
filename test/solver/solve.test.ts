import { describe, expect, test } from 'vitest';
import {
  atFirstLead,
  cast,
  factsOf,
  handOf,
  judge,
  lengthOf,
  newAttempt,
  objectivesOf,
  pick,
  planFor,
  seeded,
  shuffled,
  TASK_NUMBERS,
  TOKENS,
  taskGoal,
} from '../../src/rules/index.ts';
import { solve } from '../../src/solver/index.ts';
import { FOUR_HANDS } from '../support/deals.ts';
import { applied } from '../support/random-play.ts';
import { beforeDeal, bruteForce, drafted, legalCards, NO_LIMIT, played } from './support.ts';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const cardsLeft = (state) =>
  (lengthOf(factsOf(state)) - state.tricks.length) * state.order.length - state.trick.length;

function expectWin(state, line, draws = []) {
  // The engine refuses a card after the ending, so this also shows that the line is not too long.
  expect(played(state, line, draws).ending?.outcome).toBe('won');
}

/** Plays at random, past any ending, until this many cards are still to be played. */
function playedUntil(start, left, random) {
  let state = start;
  while (cardsLeft(state) > left)
    state = { ...played(state, [pick(legalCards(state), random)]), ending: null };
  return state;
}

function randomEndgame(players, random, challenge) {
  const start = drafted(newAttempt(planFor({ game: 'planet-nine', players, challenge })), random);
  return playedUntil(start, (players === 5 ? 10 : 9) - random(3), random);
}

const statusOf = (goal, state) => judge(goal, factsOf(state)).status;

const cardsOut = (state) =>
  state.hands.flat().filter((card) => !state.tricks.flat().some((play) => play.card === card));

function orderGoal(state, random) {
  const tokens = shuffled(TOKENS, random);
  const tasks = shuffled(cardsOut(state), random).slice(0, 2 + random(3));
  return {
    type: 'order',
    tasks: tasks.map((card, index) => ({ card, ...(random(3) > 0 && { token: tokens[index] }) })),
  };
}

/** Every task and mission goal, for random seats, and the same shapes about the cards that are left. */
function goalsFor(state, random) {
  const [owner, commander, chosen, last] = [...shuffled(state.order, random), 0];
  const roles = { owner, commander, chosen, first: owner, last };
  const left = () => pick(cardsOut(state), random);
  const missions = ['planet-nine', 'deep-sea'].flatMap((game) =>
    upTo(50).flatMap((mission) => planFor({ game, mission, players: 4 }).goals),
  );
  const tasks = TASK_NUMBERS.map((id) => taskGoal(id, state.order.length, { prediction: random(6) }));
  return [
    ...[...missions, ...tasks].map((goal) => cast(goal, roles)),
    orderGoal(state, random),
    { type: 'finale', who: pick([null, owner], random), card: left() },
    { type: 'sweep', who: owner, of: { cards: [left(), left()] } },
    { type: 'never-lead', who: pick([null, owner], random), of: { cards: [left(), left()] } },
    { type: 'balance', of: { cards: [left(), left(), left()] } },
  ];
}

function expectAgreement(state, answers, kind) {
  const { winnable, line } = solve(state, NO_LIMIT);
  expect(winnable, JSON.stringify(state)).toBe(bruteForce(state));
  if (line) expectWin(state, line);
  answers.add(`${kind} ${winnable}`);
}

describe('against trying every line', () => {
  test('on random endgames', { timeout: 120_000 }, () => {
    const random = seeded(1);
    const answers = new Set();
    for (const round of upTo(40)) {
      const state = randomEndgame(2 + (round % 4), random, round % 8 === 1);
      const open = shuffled(goalsFor(state, random), random).filter(
        (goal) => statusOf(goal, state) === 'open',
      );
      for (const kind of new Set(open.map(({ type }) => type))) {
        const goals = [
          open.find(({ type }) => type === kind),
          ...(random(3) === 0 ? [pick(open, random)] : []),
        ];
        expectAgreement({ ...state, objectives: goals.map((goal) => ({ goal })) }, answers, kind);
      }
      const cardTasks = upTo(1 + random(3)).map(() => ({
        id: pick(cardsOut(state), random),
        owner: pick(state.order, random),
        token: ['1', '>', '>>', 'last'][random(6)],
      }));
      const tasks = cardTasks.filter(
        ({ id, token }, index) =>
          cardTasks.findIndex((task) => task.id === id || (token && task.token === token)) === index,
      );
      expectAgreement({ ...state, objectives: objectivesOf({ ...state, tasks }) }, answers, 'card tasks');
    }
    const kinds = [
      'card tasks',
      'cards',
      'sweep',
      'colours',
      'tricks',
      'turns',
      'run',
      'compare',
      'never-lead',
      'finale',
      'balance',
      'order',
      'all',
    ];
    expect([...answers]).toEqual(
      expect.arrayContaining(kinds.flatMap((kind) => [`${kind} true`, `${kind} false`])),
    );
  });

  // Random play breaks these goals long before the end, so a winning line is followed, and left near its end.
  test.each([
    ['planet-nine', [13, 29, 34, 39, 41, 44, 46, 48, 50]],
    ['deep-sea', [8, 12, 18, 21, 23, 27, 32]],
  ])('near the end of winning lines in %s', { timeout: 120_000 }, (game, missions) => {
    const random = seeded(2);
    const answers = new Set();
    for (const [index, mission] of missions.entries()) {
      for (const players of [2, 4 + (index % 2)]) {
        const start = drafted(beforeDeal({ game, mission, players }, random), random);
        const { line } = solve(start, NO_LIMIT);
        const at = cardsLeft(start) - 9;
        if (line) expectWin(start, line);
        if (!line || line.length <= at) continue;
        const state = played(start, line.slice(0, at));
        for (const card of legalCards(state)) expectAgreement(played(state, [card]), answers, 'any');
      }
    }
    expect(answers).toEqual(new Set(['any true', 'any false']));
  });
});

test('goals that some way of playing met are winnable from its first lead', { timeout: 120_000 }, () => {
  const random = seeded(6);
  for (const round of upTo(24)) {
    const start = drafted(newAttempt(planFor({ game: 'planet-nine', players: 2 + (round % 4) })), random);
    const end = playedUntil(start, 0, random);
    const met = shuffled(goalsFor(start, random), random).filter((goal) => statusOf(goal, end) === 'met');
    const state = { ...start, objectives: met.slice(0, 10).map((goal) => ({ goal })) };
    expectWin(state, solve(state, NO_LIMIT).line);
  }
});

test('a line from a fresh deal wins, in every mission and in the Academy', { timeout: 120_000 }, () => {
  const random = seeded(3);
  const choices = [
    ...upTo(50).map((mission) => ({ game: 'planet-nine', mission, challenge: mission % 8 === 1 })),
    ...upTo(32).map((mission) => ({ game: 'deep-sea', mission })),
    ...upTo(12).map(() => ({ game: 'academy' })),
  ];
  const wins = choices.filter((choice, index) => {
    const state = drafted(beforeDeal({ ...choice, players: [3, 4, 2, 5][index % 4] }, random), random);
    const draws = state.order.map((seat) => pick(handOf(state, seat), random));
    const { line } = solve(state, NO_LIMIT, draws);
    if (line) expectWin(state, line, draws);
    return line;
  });
  expect(wins.length).toBeGreaterThan(choices.length / 2);
});

describe('mission 12', () => {
  const hands = FOUR_HANDS;
  const position = (...tasks) =>
    atFirstLead(planFor({ game: 'planet-nine', mission: 12, players: 4 }), { hands, tasks });

  test('with the draw unknown, only what trick 1 settles is told', () => {
    expect(solve(position({ id: 'P2', owner: 0 }), NO_LIMIT)).toMatchObject({
      winnable: true,
      line: ['P9', 'P2', 'P4', 'P7'],
    });
    const twoTricks = position({ id: 'P2', owner: 0 }, { id: 'B9', owner: 3 });
    expect(solve(twoTricks, NO_LIMIT).winnable).toBeNull();
    expect(solve(played(twoTricks, ['P1', 'P2']), NO_LIMIT).winnable).toBe(false);
  });

  test('a card that will be drawn is kept through trick 1, unless that trick wins outright', () => {
    const draws = ['P9', 'Y2', 'Y5', 'Y7'];
    const twoTricks = position({ id: 'P2', owner: 0 }, { id: 'B9', owner: 3 });
    const { line } = solve(twoTricks, NO_LIMIT, draws);
    expect(line.slice(0, 4)).not.toContain('P9');
    expectWin(twoTricks, line, draws);
    expect(solve(position({ id: 'R4', owner: 0 }), NO_LIMIT, ['R4', 'Y2', 'Y5', 'Y7']).line?.[0]).toBe('R4');
  });

  test('the dummy can lose a card that it uncovers in trick 1', () => {
    const random = seeded(4);
    const wins = upTo(8).filter(() => {
      const state = drafted(beforeDeal({ game: 'planet-nine', mission: 12, players: 2 }, random), random);
      const draws = state.hands.map((hand) => hand[7 + random(6)]);
      const { line } = solve(state, NO_LIMIT, draws);
      if (line) expectWin(state, line, draws);
      return line;
    });
    expect(wins.length).toBeGreaterThan(0);
  });

  test('a position that waits for its draw is solved once the draw is given', () => {
    const waiting = played(position({ id: 'B9', owner: 3 }), ['P9', 'P2', 'P4', 'P7']);
    const draws = ['Y1', 'Y2', 'Y5', 'Y7'];
    expect(solve(waiting, NO_LIMIT).winnable).toBeNull();
    expectWin(applied(waiting, { type: 'draw', cards: draws }), solve(waiting, NO_LIMIT, draws).line);
  });
});

test('with no time it cannot tell, and before the first lead there is nothing to solve', () => {
  const random = seeded(5);
  const start = beforeDeal({ game: 'planet-nine', mission: 47, players: 3 }, random);
  expect(solve(drafted(start, random), { limitMs: 0 })).toEqual({ winnable: null, line: null });
  expect(() => solve(start, NO_LIMIT)).toThrow('nothing to solve');
});
