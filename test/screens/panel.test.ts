import { expect, test } from 'vitest';
import { NO_FACES } from '../../src/discord/screens/text.ts';
import {
  actions,
  awaiting,
  cardName,
  controllerOf,
  handOf,
  rowsOf,
  stepOf,
  suitName,
  suitOf,
  turnOf,
  winnerOf,
} from '../../src/rules/index.ts';
import { Kind } from '../../src/sandbox/page/shapes.ts';
import { applied } from '../support/random-play.ts';
import { NAMES, SCREENS, statesOf, stateWhere, tableAt, textOf } from './support.ts';

const inPlay = (state) => stepOf(state).phase === 'tricks';
const panelText = (state, seat) => textOf(SCREENS.panel(tableAt(state), seat, NO_FACES));

/** Top to bottom: how many lines each text has, which card is in each slot, and where the other rows are. */
function layoutOf(message) {
  return message.components[0].components.map(({ type, content, components }) => {
    if (type === Kind.text) return content.split('\n').length;
    const cards = components.flatMap(({ custom_id }) => /:play:\d:(\w+)$/.exec(custom_id)?.[1] ?? []);
    return cards.join(' ') || 'controls';
  });
}

test.each([
  { game: 'planet-nine', mission: 16, players: 2 },
  { game: 'planet-nine', mission: 13, players: 3 },
  { game: 'planet-nine', mission: 9, players: 4 },
  { game: 'planet-nine', mission: 49, players: 5 },
  { game: 'deep-sea', mission: 23, players: 3 },
  { game: 'deep-sea', mission: 11, players: 5 },
  { game: 'deep-sea', mission: 8, players: 4 },
  { game: 'academy', players: 4 },
])('no line or card moves during the tricks of %j', (choice) => {
  const attempts = [1, 2, 3].map((seed) => statesOf(choice, seed).filter(inPlay));
  expect(attempts.flat().length).toBeGreaterThan(10);
  for (const [index, states] of attempts.entries()) {
    const seat = index % choice.players;
    const selection = { menu: [undefined, 'radio', 'ahead'][index] };
    // On the dummy's turn the commander's buttons are the dummy's.
    const own = states.filter(
      (state) => !(awaiting(state).includes(state.dummy) && seat === state.roles.commander),
    );
    const layouts = own.map((state) =>
      layoutOf(SCREENS.panel(tableAt(state, { player: { selection } }), seat)),
    );
    expect(layouts).toEqual(layouts.map(() => layouts[0]));
  }
});

test('the panel says who led, who is winning and what must be played', () => {
  const choice = { game: 'planet-nine', mission: 16, players: 4 };
  const follows = (state) =>
    handOf(state, turnOf(state)).some((card) => suitOf(card) === suitOf(state.trick[0].card));
  const isOvertaken = (state) => state.trick.length === 2 && winnerOf(state.trick) !== state.trick[0].seat;
  const state = stateWhere(choice, (one) => isOvertaken(one) && follows(one));
  const [lead, second] = state.trick;

  const text = panelText(state, turnOf(state));

  expect(text).toContain(`${NAMES[lead.seat]} led · ${NAMES[second.seat]} is winning`);
  expect(text).toContain(`Your turn: follow ${suitName(suitOf(lead.card), choice.game)}.`);
  const unable = stateWhere(choice, (one) => one.trick.length > 0 && !follows(one));
  expect(panelText(unable, turnOf(unable))).toContain('Your turn: play any card.');
});

test('the commander is told whose card to pass, and then what the dummy gave and got', () => {
  const choice = { game: 'planet-nine', mission: 2, players: 2 };
  const isDummys = (state) => stepOf(state).phase === 'distress' && `${awaiting(state)}` === `${state.dummy}`;
  const asked = stateWhere(choice, isDummys);
  expect(panelText(asked, controllerOf(asked, asked.dummy))).toContain('Pass a dummy’s card');

  const state = stateWhere(choice, (one) => one.exchanges.length > 0 && one.unshown.length === 0);
  const [{ gave, got }] = rowsOf(state.exchanges, state.dummy);
  expect(panelText(state, state.roles.commander)).toContain(
    `the dummy gave ${cardName(gave, choice.game)} and got ${cardName(got, choice.game)}`,
  );
});

test('the answers of the ready check are last, so that no card comes under the finger that gave one', () => {
  const state = stateWhere(
    { game: 'planet-nine', mission: 1, players: 3 },
    (one) => stepOf(one).phase === 'ready',
  );

  const [box] = SCREENS.panel(tableAt(state), 0).components;

  expect(box.components.at(-1).components.map(({ label }) => label)).toEqual(['Ready', 'Distress signal']);
});

test.each([
  [48, 'must be won in the last trick'],
  [19, 'No radio until just before trick 3'],
  [6, 'not whether it is highest'],
])('in the tricks of mission %i, the panel still says “%s”', (mission, rule) => {
  expect(panelText(stateWhere({ game: 'planet-nine', mission, players: 4 }, inPlay), 0)).toContain(rule);
});

test.each(['left', 'right'])('a distress signal to the %s names the seat that gets the card', (direction) => {
  const choice = { game: 'planet-nine', mission: 1, players: 3 };
  const asked = stateWhere(choice, (one) => stepOf(one).phase === 'distress' && one.distress === direction);
  const send = (state, seat) =>
    applied(
      state,
      actions(state, seat).find(({ type }) => type === 'send'),
    );

  const { exchanges } = asked.order.reduce(send, asked);

  const receiver = exchanges.find(({ got }) => got === exchanges[0].gave).seat;
  expect(panelText(asked, 0)).toContain(`Pass a colour card to ${NAMES[receiver]}.`);
});

test('a player who has asked for a pause can still play ahead', () => {
  const led = stateWhere(
    { game: 'planet-nine', mission: 16, players: 4 },
    ({ trick, calls, holds }) => trick.length === 1 && calls.length + holds.length === 0,
  );
  const seat = (turnOf(led) + 1) % 4;

  const [box] = SCREENS.panel(tableAt(applied(led, { type: 'pause', seat })), seat).components;

  expect(box.components.at(-1).components.map(({ label }) => label)).toEqual([
    'Radio',
    'Carry on',
    'Play ahead',
  ]);
});
