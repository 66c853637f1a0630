import { describe, expect, test } from 'vitest';
import {
  afterRound,
  difficultyOf,
  failedRounds,
  fitsAcademy,
  isComplete,
  newTraining,
  planFor,
  publicView,
  seeded,
  TASK_NUMBERS,
  trainingView,
  view,
} from '../../src/rules/index.ts';
import { randomAttempt } from '../support/random-play.ts';
import { cards, handsWith, Table, upTo } from './table.ts';

const task = (seat, id, level = difficultyOf(id, 4), known = false) => ({ seat, id, level, known });
const round = (held, deal = {}, choice = {}) => new Table({ game: 'academy', ...choice }, deal, held);

describe('the set-up', () => {
  test.each([
    [3, [1, 2, 77, 78, 86, 87]],
    [4, [1, 2, 3, 78, 87]],
    [5, [3, 88]],
  ])('with %i seats discards the tasks that cannot work', (seats, own) => {
    const discarded = TASK_NUMBERS.filter((id) => difficultyOf(id, seats) <= 4 && !fitsAcademy(id, seats));
    expect(new Set(discarded)).toEqual(new Set([74, 81, 82, 83, 85, 89, ...own]));
  });

  test.each([2, 3, 4, 5])('gives each of %i players one secret task of each level', (players) => {
    const seats = Math.max(players, 3);
    const training = newTraining(players, seeded(players));
    const expected = upTo(players).flatMap((seat) => upTo(4).map((level) => `${seat - 1}:${level}`));
    expect(training.held.map(({ seat, id }) => `${seat}:${difficultyOf(id, seats)}`).sort()).toEqual(
      expected,
    );
    expect(training.held.filter(({ id }) => !fitsAcademy(id, seats))).toEqual([]);
    expect(trainingView(training).remaining.filter(({ id }) => id !== null)).toEqual([]);
  });
});

describe('announcing', () => {
  const held = [
    task(0, 16),
    task(0, 20),
    task(1, 23),
    task(1, 37),
    task(2, 17),
    task(2, 25),
    task(3, 18),
    task(3, 26),
  ];

  test("starts on the captain's left, offers only higher levels, and keeps the task face down", () => {
    const table = round(held).move(1, 'announce', { level: 2 });
    expect(table.choices(2, 'announce', 'level')).toEqual([4]);
    expect(publicView(table.state).remaining.filter(({ id }) => id)).toEqual([]);
    expect(table.move(2, 'pass').move(3, 'announce', { level: 3 }).awaiting).toEqual([0]);
    expect(table.move(0, 'pass').state.tasks).toEqual([{ id: 26, level: 3, owner: 3, faceUp: true }]);
  });

  test('ends at once on level 4', () => {
    expect(round(held).move(1, 'announce', { level: 4 }).phase).toBe('ready');
  });

  test('skips a seat only where everyone can tell that it has nothing to announce', () => {
    const asked = (known) =>
      round([task(0, 4, 2, known), task(1, 16), task(1, 23), task(2, 17)]).move(1, 'announce', { level: 1 });
    expect([asked(false).awaiting, asked(false).choices(0, 'announce')]).toEqual([[0], []]);
    expect(asked(true).phase).toBe('ready');
  });

  test('opens the floor when everyone passes, and the first announcement stands', () => {
    const table = round(held);
    for (const seat of [1, 2, 3, 0]) table.move(seat, 'pass');
    expect([table.awaiting, table.choices(2, 'pass')]).toEqual([[0, 1, 2, 3], []]);
    expect(table.move(2, 'announce', { level: 1 }).state.tasks[0].id).toBe(17);
  });

  test('deals again when the captain holds the only task and may not announce it', () => {
    const table = round([task(0, 4)]);
    expect([table.phase, table.news]).toEqual(['deal', ['news-redeal-no-task']]);
    expect(table.until('ready').state).toMatchObject({ tasks: [{ id: 4, owner: 0 }], ending: null });
    expect(table.state.roles.commander).not.toBe(0);
  });

  test('deals again when the deal makes the chosen task hopeless', () => {
    const table = round([task(1, 52), task(2, 16)], { hands: handsWith('R1 R4', '', '', '') }).move(
      1,
      'announce',
      { level: 3 },
    );
    expect([table.phase, table.state.hands, table.state.announced]).toEqual(['deal', [], []]);
    expect([table.luck().phase, table.state.deals]).toEqual(['announce', 2]);
  });
});

describe('a round', () => {
  test('has no distress signal, and one shared token for each player, or five', () => {
    const calls = (choice) => {
      const table = round([task(1, 16)], {}, choice);
      expect(table.choices(0, 'ready', 'distress')).toEqual(['unasked']);
      while (table.choices(1, 'radio').length > 0) table.do(table.choices(1, 'radio')[0]);
      return table.state.calls.length;
    };
    expect([calls({}), calls({ allTokens: true })]).toEqual([4, 5]);
  });

  test('takes the level as the prediction', () => {
    expect(round([task(1, 91)]).until('tricks').state.objectives[0].goal).toEqual({
      type: 'tricks',
      who: 1,
      count: { min: 3, max: 3 },
    });
  });

  test('is lost once the last allowed trick is taken with the card still out', () => {
    expect(
      round([task(1, 16)])
        .until('tricks')
        .play('B1 B9 B3 B4').reason,
    ).toBe('ending-lost trick=1 reason=(failed-over-quota seat=1 count=0 need=(need-each of=P3))');
  });
});

test("the rulebook's turn, played out", () => {
  const [captain, first, second, you] = [0, 1, 2, 3];
  const hands = [
    'B1 P1 P2 G1 G2 G3 Y1 Y2 Y3 R4',
    'P3 P4 G4 G5 G6 G7 Y4 Y5 Y6 R1',
    'B2 P5 P6 P7 G8 G9 Y7 Y8 R2 R3',
    'B3 B4 B5 B6 B7 B8 B9 P8 P9 Y9',
  ].map(cards);
  const held = [task(first, 23), task(second, 17), task(second, 26), task(you, 'B3', 3), task(captain, 20)];
  const training = {
    players: 4,
    held,
    discarded: [],
    rounds: upTo(3).map(() => ({ won: true, task: null })),
  };
  const table = round(held, { hands });

  table.move(first, 'announce', { level: 2 }).move(second, 'pass').move(you, 'announce', { level: 3 });
  expect(publicView(table.state).tasks).toEqual([]);
  table.move(captain, 'pass');
  expect(publicView(table.state).tasks).toEqual([{ id: 'B3', level: 3, owner: you }]);

  table.until('tricks').move(captain, 'radio', { card: 'B1' });
  expect(view(table.state, you).calls).toEqual([{ seat: captain, card: 'B1', mark: 'only', beforeTrick: 1 }]);

  table.play('P1 P3 P5 P9').play('P8 P2 P4 P6').play('B3 B1 G4 B2');
  expect(publicView(table.state).objectives).toMatchObject([
    { status: 'open', progress: { id: 'progress-tricks', args: { now: 3, aim: 3 } } },
  ]);

  table.play('B4 G1 R1 G8').play('G5 G9 B5 G2').play('R2 B6 R4 G6').play('G3 G7 Y8 B7');
  expect(table.reason).toBeNull();
  expect(table.play('Y4 Y7').choices(you, 'play', 'card')).toEqual(['Y9']);
  expect(table.play('Y9 Y1').reason).toBe(
    'ending-lost trick=8 reason=(failed-too-many-tricks who=(who-seat seat=3) count=4 bound=exactly min=3 max=3)',
  );

  const after = afterRound(training, table.state);
  expect([failedRounds(after), after.held.length]).toEqual([1, held.length]);
  expect(after.rounds.at(-1).task).toEqual({ seat: you, id: 'B3', level: 3 });
});

test.each([2, 5])('a whole training of %i players ends when every task is on the pile', (players) => {
  const random = seeded(players);
  let training = newTraining(players, random);
  const tasks = training.held.map(({ id }) => id);
  while (!isComplete(training)) {
    const last = [...randomAttempt(planFor({ game: 'academy', players }), random, training.held)].at(-1);
    // Random play seldom wins, so every other round is counted as if it had.
    const outcome = training.rounds.length % 2 === 1 ? 'won' : 'lost';
    training = afterRound(training, { ...last, ending: { ...last.ending, outcome } });
  }
  const pile = training.rounds.filter(({ won }) => won).map((won) => won.task.id);
  expect([pile.sort(), failedRounds(training)]).toEqual([tasks.sort(), 4 * players]);
});
