import { describe, expect, test } from 'vitest';
import { NO_DEMANDS, together } from '../../src/rules/goals/demands.ts';
import {
  barsCommander,
  cast,
  DECK,
  describe as describeGoal,
  difficultyOf,
  fitsAcademy,
  judge,
  objectivesOf,
  pick,
  planFor,
  predictionOf,
  progress,
  seeded,
  shuffled,
  TASK_NUMBERS,
  taskGoal,
  taskShortText,
  taskText,
  winnerOf,
} from '../../src/rules/index.ts';
import { isContradictory } from '../../src/rules/tasks/contradiction.ts';
import { demandsOf } from '../../src/rules/tasks/demands.ts';
import { drawTasks, MAX_DIFFICULTY, MAX_TASKS, replacementFor } from '../../src/rules/tasks/draw.ts';
import { shareOut } from '../../src/rules/tasks/sharing.ts';
import { spoken, upTo } from './table.ts';
import { randomGame, tasksMet } from './task-oracle.ts';

test('the 96 tasks have their difficulties for three, four and five seats', () => {
  const printed = `
    233 345 223 223 222 433 233 234 233 234 345 122 345 234 345 111
    111 111 111 345 345 345 222 456 344 233 233 223 223 223 223 223
    222 233 344 345 444 333 233 344 344 334 222 234 345 256 245 334
    334 334 333 333 333 111 334 344 111 333 333 433 211 222 222 333
    333 332 111 122 222 333 123 122 233 433 322 233 234 112 111 344
    444 433 322 222 111 234 235 334 333 322 433 444 233 233 111 111`;
  const table = TASK_NUMBERS.map((id) => [3, 4, 5].map((seats) => difficultyOf(id, seats)).join(''));
  expect(table).toEqual(printed.trim().split(/\s+/));
  expect(TASK_NUMBERS.filter(barsCommander)).toEqual([4, 5, 6]);
});

test('every task has a short form that fits the picture, and keeps the words that decide it', () => {
  for (const id of TASK_NUMBERS) {
    const [full, short] = [taskText, taskShortText].map((text) => spoken(text(id, 5), 'deep-sea'));
    expect(short.length, short).toBeLessThanOrEqual(35);
    const deciding = predictionOf(id) ? [] : (full.match(/exactly|using|(?<!, )at least/g) ?? []);
    for (const word of deciding) expect(short.toLowerCase()).toContain(word);
  }
});

const CLEAN = /^(?!.*(undefined|NaN|null|[{}]| {2}| ,))\S.*[^ .,]$/;

/** Judges the goal after every trick: the first verdict that is not open must be the last word. */
function outcomeOf(goal, { seats, tricks }, phrases) {
  let settled = 'open';
  for (let played = 0; played <= tricks.length; played++) {
    const facts = { seats, deck: DECK, tricks: tricks.slice(0, played) };
    const { status, reason } = judge(goal, facts);
    if (settled !== 'open' && status !== settled) return `${settled}, then ${status} in trick ${played}`;
    if (settled === 'open' && status !== 'open') phrases.add(reason).add(progress(goal, facts));
    settled = status;
  }
  return settled;
}

const unclean = (phrases) =>
  [...phrases]
    .filter(Boolean)
    .map((phrase) => spoken(phrase))
    .filter((text) => !CLEAN.test(text));

describe.each([3, 4, 5])('over whole games of %i seats', (seats) => {
  const random = seeded(seats);
  const games = upTo(150).map(() => randomGame(seats, random));
  const met = games.map((game) => upTo(seats).map((seat) => tasksMet(game, seat - 1, 2)));

  test('each task ends as a plain count says, alone and at its level, and no early verdict is undone', () => {
    const phrases = new Set();
    const wrong = TASK_NUMBERS.flatMap((id) => {
      const cases = games.flatMap((game, index) =>
        met[index].map((tasks, owner) => ({ game, owner, holds: tasks[id] })),
      );
      const fair = shuffled(cases, random).filter(
        ({ game, owner }) => !barsCommander(id) || owner !== game.captain,
      );
      const chosen = [true, false].flatMap((holds) => fair.filter((one) => one.holds === holds).slice(0, 8));
      const levels =
        fitsAcademy(id, seats) && id !== 90 && id !== 91 ? [undefined, difficultyOf(id, seats)] : [undefined];
      return chosen.flatMap(({ game, owner, holds }) =>
        levels.flatMap((level) => {
          const goal = cast(taskGoal(id, seats, { prediction: 2, level }), {
            owner,
            commander: game.captain,
          });
          const won = game.tricks.filter((trick) => winnerOf(trick) === owner).length;
          const expected = holds && won === (level ?? won) ? 'met' : 'failed';
          const outcome = outcomeOf(goal, game, phrases.add(describeGoal(goal)).add(taskText(id, seats)));
          return outcome === expected ? [] : [{ id, level, expected, outcome }];
        }),
      );
    });
    expect(wrong).toEqual([]);
    expect(unclean(phrases)).toEqual([]);
  });

  test("no early verdict on a mission's own goals or tokens is undone", () => {
    const phrases = new Set();
    const choices = [
      ...upTo(50).map((mission) => ['planet-nine', mission]),
      ...[8, 12, 21, 23, 27].map((mission) => ['deep-sea', mission]),
    ];
    for (const [game, mission] of choices) {
      const plan = planFor({ game, mission, players: seats });
      for (const played of shuffled(games, random).slice(0, 8)) {
        const tasks = shuffled(DECK.slice(0, 36), random)
          .slice(0, plan.draw.count)
          .map((id, index) => ({ id, owner: 0, token: plan.tokens[index] }));
        const roles = { commander: played.captain, chosen: 1, first: 1, last: 2 };
        for (const { goal, task } of objectivesOf({ plan, order: upTo(seats), roles, tasks })) {
          if (task === undefined) expect(outcomeOf(goal, played, phrases)).toMatch(/^(met|failed)$/);
        }
      }
    }
    expect(unclean(phrases)).toEqual([]);
  });

  test('tasks that were all met in one game are never called contradictory', () => {
    for (const [index, { captain }] of games.entries()) {
      const crew = upTo(seats).map((place) => {
        const tasks = met[index][(captain + place - 1) % seats];
        const ids = TASK_NUMBERS.filter((id) => tasks[id] && (place > 1 || !barsCommander(id)));
        return ids.map((id) => demandsOf(taskGoal(id, seats), seats)).reduce(together, NO_DEMANDS);
      });
      expect(isContradictory(crew)).toBe(false);
    }
  });
});

describe('drawing tasks', () => {
  test.each([
    ['two first tricks, for two seats', [78, 79], 'draft', false],
    ['two first tricks, for one seat', [78, 79], 'one', true],
    ['two first tricks, once one seat can draft both', [78, 79, 16, 17, 18], 'draft', true],
    ['the last trick alone, and the first with the last', [80, 81], 'free', false],
    ['a card and none of its colour, for one seat', [16, 43], 'one', false],
    ['a card and none of its colour, for two', [16, 43], 'draft', true],
    ['all four 9s, and exactly two', [24, 26], 'free', false],
    ['three 9s and two more', [22, 26], 'free', false],
    ['all four 3s, and Pink 3 for another', [20, 16], 'draft', false],
    ['no trick, and a card', [74, 17], 'one', false],
    ['a run, and never two in a row', [75, 85], 'one', false],
    ['the most tricks, twice', [1, 2], 'draft', false],
    ['the most tricks with only one', [1, 83], 'one', false],
    ['seven yellows in one trick', [38, 83], 'one', false],
    ['a low total without low cards', [49, 70], 'one', false],
    ['three trumps besides the captain, and Submarine 3', [56, 54], 'draft-without-commander', false],
    ['Submarine 1 alone for a captain who holds Submarine 4', [52, 16], 'draft-hardest-first', false],
    ['more and fewer tricks than the captain', [4, 5], 'two', true],
    ['the four tasks of mission 32', [74, 80, 85, 88], 'draft', true],
  ])('%s', (_, ids, sharing, isPossible) => {
    expect(shareOut(ids, { seats: 4, sharing }) !== null).toBe(isPossible);
  });

  test.each([
    [4, [82, 18, 33], true],
    [3, [82, 18, 19], true],
    [3, [83, 33, 18], true],
    [3, [83, 30, 96], true],
    [3, [19, 82, 95], true],
    [4, [28, 82, 95], true],
    [4, [82, 23], true],
    [4, [3, 44], true],
    [4, [48, 54, 83], true],
    [3, [3, 16, 45], true],
    [3, [4, 82], true],
    [4, [16, 27, 83], true],
    [5, [82, 17, 18, 19], true],
    [4, [3, 16, 17, 18, 19], true],
    [3, [82, 18, 54], true],
    [3, [82, 18], false],
    [3, [83, 18, 19], false],
    [5, [82, 34], false],
    [4, [83, 33, 18], false],
    [4, [3, 43, 67], false],
    [3, [84, 33, 18, 17], false],
  ])('with %i seats, %j is skipped for one owner: %s', (seats, ids, isSkipped) => {
    expect(shareOut(ids, { seats, sharing: 'one' }) === null).toBe(isSkipped);
    expect(shareOut(ids, { seats, sharing: 'free' })).not.toBeNull();
  });

  test.each([3, 4, 5])('for %i seats reaches each total exactly, with tasks that can be shared', (seats) => {
    const random = seeded(seats);
    const draws = [
      ...['draft', 'draft-hardest-first', 'draft-without-commander', 'two'].map((sharing) => [sharing, 12]),
      ...upTo(6).map((difficulty) => ['one', difficulty]),
      ...upTo(30).map((difficulty) => ['draft', difficulty]),
      ['free', MAX_DIFFICULTY],
    ];
    for (const [sharing, difficulty] of draws) {
      const ids = drawTasks({ difficulty, seats, sharing }, random);
      expect(ids.reduce((sum, id) => sum + difficultyOf(id, seats), 0)).toBe(difficulty);
      expect(new Set(ids).size).toBe(Math.min(ids.length, MAX_TASKS));
      if (difficulty <= 12) expect(shareOut(ids, { seats, sharing })).not.toBeNull();
    }
  });

  test("a replacement fits the captain's other tasks", () => {
    const others = [{ id: 74, owner: 0 }];
    const replacements = upTo(40).map((seed) =>
      replacementFor(pick([4, 5], seeded(seed)), others, { seats: 3, sharing: 'one' }, seeded(seed)),
    );
    const needNoTrick = [3, 43, 61, 62, 63, 69, 73];
    expect(replacements.filter((id) => !needNoTrick.includes(id))).toEqual([]);
  });
});
