import { actions, apply, awaiting, chance, forced, newAttempt, pick } from '../../src/rules/index.ts';

export function applied(state, action) {
  const result = apply(state, action);
  if ('refusal' in result) throw new Error(`${JSON.stringify(action)} was refused: ${result.refusal}`);
  return result.state;
}

/** Mostly a move of an awaited seat; now and then any seat's, so that asides are played too. */
export function randomAction(state, random) {
  const automatic = chance(state, random) ?? forced(state);
  if (automatic) return automatic;
  const seats = random(12) === 0 ? state.order : awaiting(state);
  return pick(
    seats.flatMap((seat) => actions(state, seat)),
    random,
  );
}

/** Every state of one attempt played by random legal actions, from before the deal to its ending. */
export function* randomAttempt(plan, random, held = []) {
  let state = newAttempt(plan, held);
  for (let step = 0; !state.ending; step++) {
    if (step > 2000) throw new Error('The attempt does not end.');
    yield state;
    state = applied(state, randomAction(state, random));
  }
  yield state;
}
