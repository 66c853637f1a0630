import { describe, expect, test } from 'vitest';
import { briefing, DECK, judge, LAST_MISSION, objectivesOf, planFor } from '../../src/rules/index.ts';
import { cards, noted, spoken, upTo } from './table.ts';

test.each([
  ['planet-nine', 50],
  ['deep-sea', 34],
])('the briefings of %s say what each mission asks', async (game, last) => {
  const lines = upTo(last).map(
    (mission) => `${mission}. ${spoken(briefing(planFor({ game, mission, players: 4 })), game)}\n`,
  );
  await expect(lines.join('')).toMatchFileSnapshot(`briefings/${game}.txt`);
});

test('a mission that does not exist is refused by name', () => {
  expect(() => planFor({ game: 'planet-nine', mission: 51, players: 3 })).toThrow('choose from 1 to 50');
  expect(planFor({ game: 'deep-sea', mission: LAST_MISSION['deep-sea'], players: 3 }).draw).toEqual({
    difficulty: 50,
  });
});

/** Tricks as "P1 P2 P3, B1 B2 B3", each listed from seat 0, who leads it. */
const factsOf = (text, deck = DECK) => {
  const tricks = text.split(', ').map((trick) => cards(trick).map((card, seat) => ({ seat, card })));
  return { seats: 3, deck, tricks };
};

function ruling(goals, facts) {
  const verdicts = goals.map(({ goal }) => judge(goal, facts));
  const failure = verdicts.find(({ status }) => status === 'failed');
  if (failure) return noted(failure.reason);
  return verdicts.every(({ status }) => status === 'met') ? 'met' : 'open';
}

const goalsOf = (game, mission, tasks = []) =>
  objectivesOf({
    plan: planFor({ game, mission, players: 3 }),
    order: [0, 1, 2],
    roles: { commander: 0, chosen: 1, first: 0, last: 1 },
    tasks,
  });

describe('order tokens', () => {
  test.each([
    ['1 2 -', 'P1 B9 G9, P2 B8 G8, P3 B7 G7', 'met'],
    ['1 2 -', 'P3 B9 G9', 'failed-order-overtaken card=P3 waiting=P1 token=1'],
    ['2 1 3', 'P1 P2 P3', 'met'],
    ['1 3 2', 'P2 P1 G9', 'failed-order-overtaken card=P2 waiting=P3 token=2'],
    ['> >> -', 'P3 B9 G9, P2 P1 G8', 'met'],
    ['> >> -', 'P2 B9 G9', 'failed-order-arrows card=P2 waiting=P1'],
    ['last - -', 'P2 B9 G9, P1 P3 G8', 'met'],
    ['last - -', 'P1 P2 G9', 'failed-order-early card=P1 token=0'],
  ])('%s on Pink 1, 2 and 3, after %s: %s', (tokens, tricks, expected) => {
    const tasks = cards(tokens).map((token, index) => ({
      id: `P${index + 1}`,
      owner: 0,
      token: token === '-' ? undefined : token,
    }));
    expect(
      ruling(
        goalsOf('planet-nine', 4, tasks).filter(({ task }) => task === undefined),
        factsOf(tricks),
      ),
    ).toBe(expected);
  });
});

describe("a mission's own goals", () => {
  test.each([
    [
      'planet-nine',
      5,
      'P1 P2 B1',
      'failed-too-many-tricks who=(who-seat seat=1) count=1 bound=none min=0 max=0',
    ],
    ['planet-nine', 9, 'P1 B2 B3', 'met'],
    ['planet-nine', 9, 'R1 B2 B3', 'open'],
    ['planet-nine', 13, 'R1 R2 B3', 'failed-trump-beaten winner=R2 card=R1'],
    ['planet-nine', 16, 'P9 P1 P2', 'failed-crew-won-using seat=0 card=P9 of=9'],
    ['planet-nine', 16, 'P1 B9 G9, B1 P9 B2', 'open'],
    ['planet-nine', 16, 'P1 B9 G9, B1 P9 Y9', 'met'],
    ['planet-nine', 26, 'P1 B2 B3, B1 P2 P3', 'met'],
    ['planet-nine', 29, 'P9 P1 P2, B1 B9 B2, G9 G1 G2', 'failed-balance-tricks seat=0 count=2 other=2'],
    ['planet-nine', 33, 'P1 R1 P2', 'failed-won-using seat=1 card=R1 of=R'],
    [
      'planet-nine',
      34,
      'P1 P2 B1',
      'failed-lost-trick seat=0 other=1 trick=(need-several needs=(need-trick trick=1))',
    ],
    [
      'planet-nine',
      41,
      'P1 P2 B1, B2 B3 P3',
      'failed-extra-trick seat=1 trick=(need-several needs=(need-trick trick=2)) need=(need-first-and-last)',
    ],
    ['planet-nine', 44, 'R2 B2 B3', 'failed-trump-early winner=R2 card=R1'],
    ['planet-nine', 46, 'B9 B1 P4', 'failed-sweep seat=1 other=0 card=P4 of=P'],
    [
      'planet-nine',
      50,
      'P9 P1 P2, B1 B2 B3',
      'failed-lost-trick seat=0 other=2 trick=(need-several needs=(need-trick trick=2))',
    ],
    ['deep-sea', 8, 'P9 B9 P1', 'failed-balance-cards seat=0 count=2 other=1 of=9'],
    ['deep-sea', 12, 'R1 B9 P1', 'failed-crew-lead seat=0 card=R1 of=P,R'],
    ['deep-sea', 21, 'P9 P1 P2, B1 B9 B2', 'open'],
    ['deep-sea', 23, 'P9 P1 P2, B1 B9 B2', 'failed-stay-ahead seat=0 other=1'],
    ['deep-sea', 27, 'Y5 Y1 Y2', 'failed-finale-early card=Y5'],
  ])('%s %i, after %s: %s', (game, mission, tricks, expected) => {
    expect(ruling(goalsOf(game, mission), factsOf(tricks))).toBe(expected);
  });
});

describe('the card that three seats leave unplayed', () => {
  const lastTrick = (leftOver, trick) => factsOf(trick, [...cards(trick), leftOver]);

  test('loses mission 13 if it is a rocket', () => {
    expect(ruling(goalsOf('planet-nine', 13), lastTrick('R1', 'R4 P1 P2'))).toBe(
      'failed-trumps-idle cards=R1',
    );
  });

  test('loses if it is a task', () => {
    const goals = goalsOf('planet-nine', 1, [{ id: 'B1', owner: 0 }]);
    expect(ruling(goals, lastTrick('B1', 'R4 P1 P2'))).toBe('failed-needed-unplayed seat=0 cards=B1');
  });

  test('does not lose mission 46 if it is pink', () => {
    expect(ruling(goalsOf('planet-nine', 46), lastTrick('P9', 'P1 P3 P2'))).toBe('met');
  });
});

test("mission 48's last task must wait for the last trick", () => {
  const goals = goalsOf('planet-nine', 48, [{ id: 'P9', owner: 0, token: 'last' }]);
  expect(ruling(goals, factsOf('P9 P1 P2'))).toBe('failed-finale-early card=P9');
});
