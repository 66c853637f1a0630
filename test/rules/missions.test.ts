import { describe, expect, test } from 'vitest';
import { briefing, DECK, judge, LAST_MISSION, objectivesOf, planFor } from '../../src/rules/index.ts';
import { cards, spoken, upTo } from './table.ts';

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
  if (failure) return spoken(failure.reason);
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
    ['1 2 -', 'P3 B9 G9', 'Pink 3 was won before Pink 1, which had to be the first task'],
    ['2 1 3', 'P1 P2 P3', 'met'],
    ['1 3 2', 'P2 P1 G9', 'Pink 2 was won before Pink 3, which had to be the second task'],
    ['> >> -', 'P3 B9 G9, P2 P1 G8', 'met'],
    ['> >> -', 'P2 B9 G9', 'Pink 2 was won before Pink 1, but had to come after it'],
    ['last - -', 'P2 B9 G9, P1 P3 G8', 'met'],
    ['last - -', 'P1 P2 G9', 'Pink 1 was won too soon: it had to be the last task'],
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
    ['planet-nine', 5, 'P1 P2 B1', 'Ben won a trick, but had to win none'],
    ['planet-nine', 9, 'P1 B2 B3', 'met'],
    ['planet-nine', 9, 'R1 B2 B3', 'open'],
    ['planet-nine', 13, 'R1 R2 B3', 'Rocket 2 beat Rocket 1, which had to win a trick'],
    ['planet-nine', 16, 'P9 P1 P2', 'Ana won a trick using Pink 9, but no trick may be won by a 9'],
    ['planet-nine', 16, 'P1 B9 G9, B1 P9 B2', 'open'],
    ['planet-nine', 16, 'P1 B9 G9, B1 P9 Y9', 'met'],
    ['planet-nine', 26, 'P1 B2 B3, B1 P2 P3', 'met'],
    ['planet-nine', 29, 'P9 P1 P2, B1 B9 B2, G9 G1 G2', 'Ana has two more tricks than Cy'],
    [
      'planet-nine',
      33,
      'P1 R1 P2',
      'Ben won a trick using Rocket 1, but was not allowed to win with a rocket',
    ],
    ['planet-nine', 34, 'P1 P2 B1', 'Ben won the first trick, which Ana had to win'],
    [
      'planet-nine',
      41,
      'P1 P2 B1, B2 B3 P3',
      'Ben won trick 2, but had to win only the first and the last trick',
    ],
    ['planet-nine', 44, 'R2 B2 B3', 'Rocket 2 won a trick before Rocket 1 did'],
    ['planet-nine', 46, 'B9 B1 P4', 'Ana won Pink 4, but Ben had to win all the pinks'],
    ['planet-nine', 50, 'P9 P1 P2, B1 B2 B3', 'Cy won trick 2, which Ana had to win'],
    ['deep-sea', 8, 'P9 B9 P1', 'Ana has two more 9s than Ben'],
    ['deep-sea', 12, 'R1 B9 P1', 'Ana led Rocket 1, but nobody may lead a pink or a rocket'],
    ['deep-sea', 21, 'P9 P1 P2, B1 B9 B2', 'open'],
    ['deep-sea', 23, 'P9 P1 P2, B1 B9 B2', 'Ben drew level with Ana, who had to stay ahead'],
    ['deep-sea', 27, 'Y5 Y1 Y2', 'Yellow 5 was played before the last trick'],
  ])('%s %i, after %s: %s', (game, mission, tricks, expected) => {
    expect(ruling(goalsOf(game, mission), factsOf(tricks))).toBe(expected);
  });
});

describe('the card that three seats leave unplayed', () => {
  const lastTrick = (leftOver, trick) => factsOf(trick, [...cards(trick), leftOver]);

  test('loses mission 13 if it is a rocket', () => {
    expect(ruling(goalsOf('planet-nine', 13), lastTrick('R1', 'R4 P1 P2'))).toBe('Rocket 1 won no trick');
  });

  test('loses if it is a task', () => {
    const goals = goalsOf('planet-nine', 1, [{ id: 'B1', owner: 0 }]);
    expect(ruling(goals, lastTrick('B1', 'R4 P1 P2'))).toBe('Blue 1, which Ana needed, was never played');
  });

  test('does not lose mission 46 if it is pink', () => {
    expect(ruling(goalsOf('planet-nine', 46), lastTrick('P9', 'P1 P3 P2'))).toBe('met');
  });
});

test("mission 48's last task must wait for the last trick", () => {
  const goals = goalsOf('planet-nine', 48, [{ id: 'P9', owner: 0, token: 'last' }]);
  expect(ruling(goals, factsOf('P9 P1 P2'))).toBe('Pink 9 was played before the last trick');
});
