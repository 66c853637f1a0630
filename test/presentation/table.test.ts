import { describe, expect, test } from 'vitest';
import { MAX_ALT } from '../../src/presentation/alt-text.ts';
import { plain } from '../../src/presentation/table.ts';
import { DECK, seeded, stepOf, tricksWon, view, winnerOf } from '../../src/rules/index.ts';
import { attempt, midTrick, NAMES, presented, SCENES, stateWhere, wordsIn } from '../pictures/scenes.ts';
import { applied, everyAttempt } from '../support/random-play.ts';
import { label, madeUpCatalog } from '../support/text.ts';

const planetNine = (mission, players = 4) => ({ game: 'planet-nine', mission, players });
const ACADEMY = { game: 'academy', players: 3 };
const at = (id, args, game = 'planet-nine') => label(id, args, { game, names: NAMES });
const cardsOf = (plays) => plays.flatMap(({ card }) => card ?? []).toSorted();
const seatIn = (table, seat) => table.seats.find((one) => one.seat === seat);

/** Each phase of each attempt, a trick under way, and its ending. */
const samplesOf = (players) =>
  [...everyAttempt(players, seeded(players))].flatMap((states) => [
    ...new Map(states.map((state) => [`${stepOf(state).phase} ${midTrick(state)}`, state])).values(),
  ]);

describe('tricks', () => {
  const states = attempt({ game: 'deep-sea', players: 4 }, 1, { tasks: [76] }).filter(
    ({ tricks }) => tricks.length > 0,
  );

  test('a finished trick stays, with its winner, until the next lead', () => {
    const between = states.filter(({ trick }) => trick.length === 0);
    expect(between.length).toBeGreaterThan(5);
    for (const state of between) {
      const { seats, trick, lastTrick } = presented(state);
      const finished = state.tricks.at(-1);
      expect(cardsOf(seats)).toEqual(cardsOf(finished));
      expect(seats.filter(({ isWinning }) => isWinning).map(({ seat }) => seat)).toEqual([
        winnerOf(finished),
      ]);
      expect([trick.isFinished, lastTrick]).toEqual([true, null]);
    }
  });

  test('while the next is played, the last is shown and no earlier one', () => {
    for (const state of states.filter(({ trick }) => trick.length > 0)) {
      const table = presented(state);
      expect([cardsOf(table.seats), table.lastTrick.plays]).toEqual([
        cardsOf(state.trick),
        state.tricks.at(-1),
      ]);
      for (const { card } of state.tricks.slice(0, -1).flat()) {
        expect(JSON.stringify(table)).not.toContain(`"${card}"`);
        expect(table.alt).not.toContain(at('alt-card', { card }, 'deep-sea'));
      }
    }
  });
});

test('a seat that asks to pass left is not called ready', () => {
  const asking = stateWhere(planetNine(2), (state) => stepOf(state).phase === 'ready');
  const table = presented(applied(asking, { type: 'ready', seat: 1, distress: 'left' }));
  expect(seatIn(table, 1).said).toBe(at('table-said-distress', { direction: 'left' }));
  expect(table.alt).toContain(seatIn(table, 1).said);
  expect(table.seats.map(({ isAwaited }) => isAwaited)).toEqual([true, false, true, true]);
});

test.each([
  ['before another', 3, 'order'],
  ['before the last trick', 48, 'finale'],
])('a task that its owner won too soon, %s, is crossed', (_, mission, type) => {
  const isTooSoon = ({ ending, objectives }) => objectives[ending?.failed?.objective]?.goal.type === type;
  const state = stateWhere(planetNine(mission, 3), isTooSoon, mission === 48 ? { draw: { count: 1 } } : {});
  const won = presented(state).tasks.filter(({ card }) => cardsOf(state.tricks.at(-1)).includes(card));
  expect(won).toMatchObject([{ owner: winnerOf(state.tricks.at(-1)), status: 'failed' }]);
});

test('a secret prediction is not in the presentation, even from its owner’s view', () => {
  const state = stateWhere({ game: 'deep-sea', players: 3 }, midTrick, { tasks: [91] });
  const [task] = state.tasks;
  const own = view(state, task.owner);
  expect(own.tasks[0].prediction).toBe(task.prediction);
  expect(presented(state, { view: own })).toEqual(presented(state));
});

test('it is worked out once for the channel and every seat, and anew when anything in it differs', () => {
  const state = stateWhere(planetNine(4), midTrick);
  const table = presented(state);
  for (const seat of state.order) expect(presented(state, { view: view(state, seat) })).toBe(table);
  expect(presented(state, { view: { ...view(state, 0), awaiting: [] } })).not.toEqual(table);
  expect(presented(state)).toEqual(table);
  expect(presented(state, { names: NAMES.toReversed() })).not.toEqual(table);
  expect(presented(state)).toEqual(table);
  expect(presented(state, { catalog: madeUpCatalog() })).not.toEqual(table);
});

test('a card in a task is kept apart from its words, and a name cannot pass for one', () => {
  const state = stateWhere(planetNine(5), midTrick);
  const names = NAMES.map((_, seat) => `\u0001B${seat + 1}\u0001`);
  expect(presented(state, { names }).goals[0].text).toEqual([expect.any(String)]);
  const { tasks } = presented(stateWhere({ game: 'deep-sea', players: 3 }, midTrick, { tasks: [28] }));
  expect(cardsOf(tasks[0].short)).toEqual(['B6', 'Y7']);
});

test('long names that begin alike stay distinct', () => {
  const names = ['Wolfgang Amadeus', 'Wolfgang Amadeo', 'Wolfgang A. Amadeus', 'Ana'];
  const short = presented(stateWhere(planetNine(1), midTrick), { names }).seats.map(({ name }) => name);
  expect(new Set(short).size).toBe(4);
  expect(Math.max(...short.map(({ length }) => length))).toBe(12);
});

test('alt text that is too long loses whole sentences from its end, and says so', () => {
  const { alt, stage } = presented(SCENES['twenty tasks on offer']());
  expect(alt.length).toBeLessThanOrEqual(MAX_ALT);
  expect(alt).toContain(stage);
  expect(alt.endsWith(`. ${at('alt-more')}`)).toBe(true);
});

describe('the Academy', () => {
  const ownerOf = ({ tasks }) => tasks[0]?.owner;

  test('tells the tricks won against the level, and when the owner must lose the rest', () => {
    const states = [1, 2, 3, 4, 5, 6]
      .flatMap((seed) => attempt(ACADEMY, seed))
      .filter(({ tasks }) => tasks[0]);
    const warned = states.filter((state) => {
      const { level, alt } = presented(state);
      const won = tricksWon(state, ownerOf(state));
      expect(level).toMatchObject({ won, level: state.tasks[0].level });
      expect(level.mustLose).toBe(won === level.level && !state.ending);
      expect(alt).toContain(level.text);
      return level.warning === at('table-must-lose', { seat: level.owner });
    });
    expect(warned.length).toBeGreaterThan(0);
  });

  test('keeps its unused tokens after a full round, and has none for each seat', () => {
    const state = stateWhere(ACADEMY, ({ tricks }) => tricks.length === 13);
    const { sharedTokens, seats } = presented({ ...state, calls: [] });
    expect(sharedTokens).toMatchObject({ left: 3, total: 3 });
    expect(seats.map(({ radio }) => radio)).toEqual([null, null, null]);
  });

  test('puts a won task on the pile, and drops its level', () => {
    const state = stateWhere(ACADEMY, ({ ending }) => ending?.outcome === 'won');
    const table = presented(state);
    const levels = [1, 2, 3, 4].filter((level) => level !== state.tasks[0].level);
    expect(table.byline).toBe(at('table-pile', { done: 1, total: 12 }));
    expect(table.alt).toContain(at('alt-levels', { seat: ownerOf(state), levels }));
  });

  test.each([90, 91])('speaks of no prediction in task %i', (id) => {
    const state = stateWhere(
      ACADEMY,
      ({ tasks, objectives }) => tasks[0]?.id === id && objectives.length > 0,
    );
    const table = presented(state);
    expect(plain(table.tasks[0].text)).toContain(String(state.tasks[0].level));
    expect(wordsIn(table)).not.toMatch(/predict|secret/i);
  });

  test('uses no word of the campaigns', () => {
    for (const state of [1, 2, 3].flatMap((seed) => attempt(ACADEMY, seed)))
      expect(wordsIn(presented(state))).not.toMatch(/mission|attempt|draft|distress|commander|rocket|radio/i);
  });
});

test.each([2, 5])(
  'with %i players, every phase of every mission is plain data, with no secret and no English',
  (players) => {
    const catalog = madeUpCatalog();
    const names = ['Аня', 'Боб', 'Вера', 'Глеб', 'Даша'];
    for (const state of samplesOf(players)) {
      const table = presented(state, { catalog, names });
      const json = JSON.stringify(table);
      expect(JSON.parse(json)).toStrictEqual(table);
      expect(wordsIn(table)).not.toMatch(/[a-z]/i);
      expect(table.alt.length).toBeLessThanOrEqual(MAX_ALT);
      if (state.plan.game !== 'planet-nine') continue;
      const open = [
        ...cardsOf([...state.tricks.flat(), ...state.trick, ...state.calls]),
        ...state.tasks.filter(({ faceUp }) => faceUp).map(({ id }) => id),
        ...table.stacks.map(({ top }) => top),
      ];
      expect(DECK.filter((card) => json.includes(`"${card}"`) && !open.includes(card))).toEqual([]);
    }
  },
);
