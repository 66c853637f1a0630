import { expect, test } from 'vitest';
import { decode } from '../../src/discord/custom-id.ts';
import { awaiting, controllerOf, momentOf, sameMove, seeded, stepOf, view } from '../../src/rules/index.ts';
import { MENUS } from '../../src/tables/table.ts';
import { everyAttempt } from '../support/random-play.ts';
import { LONG_NAMES, partsOf, SCREENS, send, tableAt, wordsOn } from './support.ts';

/** `ALL_SCREENS=1` checks every screen of every seat in every state, which takes minutes. */
const isThorough = Boolean(process.env.ALL_SCREENS);
const KINDS = Object.keys(SCREENS);

function check(message, state) {
  send(message);
  const words = wordsOn(message);
  const foreign = state.plan.game === 'planet-nine' ? /captain|submarine|sonar/i : /commander|rocket|radio/i;
  if (foreign.test(words) || /[{}]|undefined|null|NaN/.test(words))
    throw new Error(`A stray word in:\n${words}`);
}

/** The moves that the enabled controls decode to. */
function movesOn(message, state) {
  const ids = partsOf(message)
    .filter(({ disabled }) => !disabled)
    .flatMap(({ custom_id, options }) => options?.map(({ value }) => value) ?? custom_id ?? []);
  const requests = ids.map((id) => decode(id).request);
  const moves = requests.filter(({ type }) => type === 'move');
  for (const { move, moment } of moves) expect(moment).toBe(momentOf(state, move.type));
  return { moves: moves.map(({ move }) => move), drawers: requests.flatMap(({ menu }) => menu ?? []) };
}

/** What a player can reach from their panel, opening each drawer whose button is enabled. */
function reachable(state, seat) {
  const look = (selection) => {
    const message = SCREENS.panel(tableAt(state, { names: LONG_NAMES, player: { selection } }), seat);
    check(message, state);
    return movesOn(message, state);
  };
  const { moves, drawers } = look({});
  expect(MENUS).toEqual(expect.arrayContaining(drawers));
  return [...moves, ...drawers.flatMap((menu) => look({ menu }).moves)];
}

/** Some moves wait their turn: they are offered once an earlier question is answered. */
function isDue(move, seen) {
  if (move.type === 'send') return move.seat === seen.moves.find(({ type }) => type === 'send').seat;
  // Once someone asks for the distress signal, a plain Ready would only be asked again.
  if (move.distress === 'unasked')
    return !seen.votes.some(({ distress }) => ['left', 'right'].includes(distress));
  // The radio is offered from the ready check on, when the tasks are known.
  return (
    !['radio', 'disarm'].includes(move.type) ||
    ['ready', 'steer', 'distress', 'tricks'].includes(seen.now.phase)
  );
}

function checkMoves(state, seat) {
  const seen = view(state, seat);
  const offered = reachable(state, seat);
  const outside = (moves) => (move) => !moves.some((other) => sameMove(move, other));
  expect({
    missing: seen.moves.filter((move) => isDue(move, seen)).filter(outside(offered)),
    illegal: offered.filter(outside(seen.moves)),
  }).toEqual({ missing: [], illegal: [] });
}

test.each([2, 3, 4, 5])(
  'with %i players, every mission’s screens fit Discord, use its own words and offer every move',
  { timeout: isThorough ? 0 : 120_000 },
  (players) => {
    const random = seeded(players);
    const phases = new Set();
    for (const states of everyAttempt(players, random)) {
      states.forEach((state, index) => {
        const table = tableAt(state, { names: LONG_NAMES });
        const awaited = [...new Set(awaiting(state).map((seat) => controllerOf(state, seat)))];
        const { phase } = stepOf(state);
        phases.add(phase);
        if (isThorough) {
          check(SCREENS.board(table), state);
          for (const seat of table.sitters.keys())
            for (const kind of KINDS.slice(1)) check(SCREENS[kind](table, seat), state);
          for (const seat of awaited) checkMoves(state, seat);
        } else if (index === 0 || phase !== stepOf(states[index - 1]).phase || random(12) === 0) {
          check(SCREENS[KINDS[random(KINDS.length)]](table, random(players)), state);
          if (awaited.length > 0 && (phase !== 'ready' || random(3) === 0))
            checkMoves(state, awaited[random(awaited.length)]);
        }
      });
    }
    expect([...phases]).toEqual(
      expect.arrayContaining(['draft', 'poll', 'claim', 'announce', 'distress', 'tricks', 'over']),
    );
  },
);
