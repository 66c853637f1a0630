import {
  actions,
  awaiting,
  chance,
  following,
  handOf,
  isAside,
  newAttempt,
  newTraining,
  pick,
  planFor,
  stepOf,
  turnOf,
} from '../../src/rules/index.ts';
import { applied } from '../support/random-play.ts';

export const NO_LIMIT = { limitMs: Infinity };

export const legalCards = (state) => following(handOf(state, turnOf(state)), state.trick);

/** Plays the cards through the engine, with mission 12's draw when it is due. */
export function played(start, cards, draws = []) {
  let state = start;
  for (const card of cards) {
    state = applied({ ...state, holds: [] }, { type: 'play', seat: turnOf(state), card });
    if (stepOf(state).phase === 'draw' && draws.length > 0)
      state = applied(state, { type: 'draw', cards: draws });
  }
  return state;
}

/** Tries every line through the engine. */
export function bruteForce(state) {
  if (state.ending) return state.ending.outcome === 'won';
  return legalCards(state).some((card) => bruteForce(played(state, [card])));
}

/** A choice of game, with any terms of its plan replaced. */
export function beforeDeal({ terms, ...choice }, random) {
  return newAttempt(
    { ...planFor(choice), ...terms },
    choice.game === 'academy' ? newTraining(choice.players, random).held : [],
  );
}

/** The moves before the first lead, with no distress signal. */
export const choicesIn = (state) =>
  awaiting(state)
    .flatMap((seat) => actions(state, seat))
    .filter((move) => !isAside(move) && (move.type !== 'ready' || move.distress === 'unasked'));

/** Deals, and makes every choice up to the first lead at random. */
export function drafted(start, random) {
  let state = start;
  while (stepOf(state).phase !== 'tricks')
    state = applied(state, chance(state, random) ?? pick(choicesIn(state), random));
  return state;
}

/** Random cards, and mission 12's draw, until the attempt ends. */
export function playedOut(start, random) {
  let state = start;
  while (!state.ending) {
    const draw = chance(state, random);
    state = draw ? applied(state, draw) : played(state, [pick(legalCards(state), random)]);
  }
  return state;
}
