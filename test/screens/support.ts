import { NOWHERE } from '../../src/discord/placement.ts';
import { board } from '../../src/discord/screens/play/board.ts';
import { notice } from '../../src/discord/screens/play/notice.ts';
import { panel } from '../../src/discord/screens/play/panel.ts';
import { boardView, panelView } from '../../src/discord/screens/views.ts';
import { readProfile } from '../../src/players/profile.ts';
import { cardName, DECK, newTraining, planFor, seeded } from '../../src/rules/index.ts';
import { Journal } from '../../src/sandbox/journal.ts';
import { parseDraft, postMessage } from '../../src/sandbox/limits/messages.ts';
import { flatten, Kind } from '../../src/sandbox/page/shapes.ts';
import { World } from '../../src/sandbox/world.ts';
import { USUAL_OPTIONS } from '../../src/tables/table.ts';
import { randomAttempt } from '../support/random-play.ts';
import { english } from '../support/text.ts';

export const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'];
/** As long as Discord allows, and every character needs an escape. */
export const LONG_NAMES = ['*', '_', '~', '|', '`'].map((sign) => sign.repeat(32));

const SNOWFLAKE = 10n ** 18n;
const snowflake = (index) => String(SNOWFLAKE + BigInt(index));

const world = new World({ now: () => 0 }, new Journal());
const CHANNEL = { id: snowflake(500), userId: snowflake(501) };
const EMOJI = new Map(DECK.map((card, index) => [card, snowflake(100 + index)]));
for (const id of EMOJI.values()) world.emoji.set(id, { id, name: 'card' });

export const APP_EMOJI = (card, game) => ({
  id: EMOJI.get(card),
  name: `${cardName(card, game).toLowerCase().replace(' ', '_')}_v10`,
});

/** Throws what the sandbox would answer, if it would refuse the message. */
export function send({ content, components, flags }) {
  postMessage(world, CHANNEL, parseDraft(JSON.parse(JSON.stringify({ content, components, flags })), []));
}

/** A table in this state. `player` changes every player, and `attempt` the attempt. */
export function tableAt(state, { names = NAMES, player, attempt, ...more } = {}) {
  const { game, players, mission } = state.plan;
  const sitters = names.slice(0, players).map((name, seat) => ({
    ...{ kind: 'player', id: snowflake(seat), name, profile: readProfile(), pressedAt: 0, selection: {} },
    ...player,
  }));
  const crew = { id: 'crew00000001', name: names[0].padEnd(40, names[0]), members: sitters };
  const training = { id: 't', value: { players, held: state.held, discarded: [], rounds: [] } };
  return {
    ...{ id: 'table0000001', scope: snowflake(600), game, sitters },
    ...{ options: USUAL_OPTIONS, board: 1000, vote: null, waits: [], closed: false },
    lobby: { mission, difficulty: null, crewName: null, crew, choice: null, resume: 1 },
    attempt: {
      ...{
        crew,
        number: 100,
        state,
        training: game === 'academy' ? training : null,
        after: null,
        finale: null,
      },
      ...attempt,
    },
    ...more,
  };
}

export const PLACEMENT = { ...NOWHERE, channelId: snowflake(601) };
const seenFrom = (table, seat) => panelView(table, PLACEMENT, table.sitters[seat].id, 'panel');

/** A board beside a picture has the longer text; the picture itself is left out again. */
function illustrated(table, faces) {
  const message = board(boardView(table, PLACEMENT), { catalog: english, faces });
  const [box] = message.components;
  const components = box.components.filter(({ type }) => type !== Kind.gallery);
  return { ...message, components: [{ ...box, components }] };
}

export const SCREENS = {
  board: (table, _, faces = APP_EMOJI) => illustrated(table, faces),
  panel: (table, seat, faces = APP_EMOJI, reason = undefined) =>
    panel(seenFrom(table, seat), { catalog: english, faces }, 'panel', reason),
  dm: (table, seat, faces = APP_EMOJI, reason = undefined) =>
    panel(seenFrom(table, seat), { catalog: english, faces }, 'dm', reason),
  notice: (table, seat, faces = APP_EMOJI) =>
    notice(seenFrom(table, seat), { catalog: english, faces }, { about: 'turn', sent: 3 }),
};

export const partsOf = (message) => flatten(message.components);

export const textOf = (message) =>
  [message.content ?? [], partsOf(message).flatMap(({ content }) => content ?? [])].flat().join('\n');

/** The text, and every label, placeholder and description. */
export const wordsOn = (message) =>
  [
    textOf(message),
    ...partsOf(message)
      .flatMap((part) => [part, ...(part.options ?? [])])
      .flatMap(({ label, placeholder, description }) => [label, placeholder, description]),
  ].join('\n');

/** The states of a random attempt. */
export function statesOf(choice, seed = 1) {
  const random = seeded(seed);
  const held = choice.game === 'academy' ? newTraining(choice.players, random).held : [];
  return [...randomAttempt(planFor(choice), random, held)];
}

/** The first state that fits, from as many attempts as it takes. */
export function stateWhere(choice, fits) {
  for (let seed = 1; seed < 500; seed++) {
    const found = statesOf(choice, seed).find((state) => state.deals > 0 && fits(state));
    if (found) return found;
  }
  throw new Error('No such state came up.');
}
