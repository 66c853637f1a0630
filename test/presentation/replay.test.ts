import { expect, test } from 'vitest';
import { presentReplay } from '../../src/presentation/replay.ts';
import { DECK, handAtFirstLead, stepOf } from '../../src/rules/index.ts';
import { NAMES, stateWhere, wordsIn } from '../pictures/scenes.ts';
import { applied } from '../support/random-play.ts';
import { english, label, madeUpCatalog } from '../support/text.ts';

const replay = (state, plays, more = {}, naming = { catalog: english, names: NAMES }) =>
  presentReplay({ state, number: 7, plays, kind: 'replay', ...more }, naming);
const lostAfter = (tricks) => (state) => state.ending?.outcome === 'lost' && state.tricks.length > tricks;
const cardsOf = (plays) => plays.map(({ card }) => card).toSorted();

test('every hand is whole at each trick, and a task fails only when it did', () => {
  const state = stateWhere({ game: 'planet-nine', mission: 4, players: 4 }, lostAfter(2));
  for (const [index, trick] of state.tricks.entries()) {
    const plays = state.tricks.slice(0, index + 1).flat();
    const { hands, seats, tasks } = replay(state, plays);
    const held = hands.flatMap(({ cards }) => cards);
    expect(cardsOf(held)).toEqual(DECK.toSorted());
    expect(cardsOf(held.filter(({ isPlayed }) => isPlayed))).toEqual(cardsOf(plays));
    expect(cardsOf(seats)).toEqual(cardsOf(trick));
    expect(tasks.some(({ status }) => status === 'failed')).toBe(trick === state.tricks.at(-1));
  }
});

test('mission 12 shows the hands before its draw, and then after it', () => {
  const state = stateWhere({ game: 'planet-nine', mission: 12, players: 3 }, lostAfter(1));
  const handAfter = (tricks) => cardsOf(replay(state, state.tricks.slice(0, tricks).flat()).hands[0].cards);
  expect(handAfter(1)).toEqual(handAtFirstLead(state, 0).toSorted());
  expect(handAfter(2)).toEqual(state.hands[0].toSorted());
  expect(handAfter(2)).not.toEqual(handAfter(1));
});

test('a task that is still face down is not named, even in a draft that would have turned it', () => {
  const asking = stateWhere(
    { game: 'planet-nine', mission: 24, players: 4 },
    (state) => stepOf(state).phase === 'poll',
  );
  const state = applied(asking, { type: 'give-up' });
  const tasks = state.tasks.map((task, index) => ({ ...task, faceUp: true, owner: index % 4 }));
  const lead = { seat: state.roles.commander, card: 'R4' };
  for (const table of [replay(state, []), replay(state, [lead], { draft: { tasks, roles: state.roles } })])
    expect(table.tasks.map(({ card }) => card)).toEqual([state.tasks[0].id, null, null, null, null, null]);
});

test('an Academy round keeps its number, and a replay has no English of its own', () => {
  const state = stateWhere({ game: 'academy', players: 3 }, lostAfter(1));
  expect(replay(state, state.tricks[0]).title).toBe(label('table-round', { round: 7 }));
  const naming = { catalog: madeUpCatalog(), names: ['Аня', 'Боб', 'Вера'] };
  expect(wordsIn(replay(state, state.tricks[0], {}, naming))).not.toMatch(/[a-z]/i);
});
