import { actions, awaiting, forced, isAside, stepOf } from '../../src/rules/index.ts';
import { solve } from '../../src/solver/index.ts';
import { make } from './playing.ts';
import { applied } from './random-play.ts';

/** What the first awaited seat could do, short of a distress signal. */
export const obviousMoves = (state) =>
  actions(state, awaiting(state)[0]).filter(
    (move) => !isAside(move) && (move.distress ?? 'unasked') === 'unasked',
  );

function after(state, move) {
  const next = applied(state, move);
  const automatic = forced(next);
  return automatic ? after(next, automatic) : next;
}

function playsOf(state, line) {
  if (state.ending) return [];
  const played = state.tricks.flat().length + state.trick.length;
  const play = { type: 'play', seat: awaiting(state)[0], card: line[played] };
  return [play, ...playsOf(after(state, play), line)];
}

/** Every move that people must make to win a deal that is not yet led to, or `null`. It searches only once. */
export function winningMoves(state, tried = new Set()) {
  if (stepOf(state).phase === 'tricks') {
    const key = JSON.stringify(state.objectives);
    const line = !tried.has(key) && solve(state, { limitMs: 20_000 }).line;
    tried.add(key);
    return line ? playsOf(state, line) : null;
  }
  for (const move of awaiting(state).length > 0 ? obviousMoves(state) : []) {
    const rest = winningMoves(after(state, move), tried);
    if (rest) return [move, ...rest];
  }
  return null;
}

const dealt = async (night) => {
  for (;;) {
    const table = await night.table();
    if (stepOf(table.attempt.state).phase !== 'deal') return table;
    await night.sandbox.quiet(10);
  }
};

/** Wins the attempt in #general through its buttons. Its deal must be winnable. */
export async function win(night, afterEach = () => {}) {
  let table = await dealt(night);
  for (const move of winningMoves(table.attempt.state)) {
    await make(night, table, move);
    table = await night.table();
    afterEach(table);
  }
  return table;
}

/** Makes the first move on offer, through its button, until the attempt ends or `isDone` holds. */
export async function playUntil(night, isDone = () => false) {
  for (;;) {
    const table = await night.table();
    if (table.attempt.state.ending || isDone(table.attempt.state)) return table;
    await make(night, table, obviousMoves(table.attempt.state)[0]);
  }
}

/** Every string in a message: its text, labels, custom ids and alt text. */
export const sourceOf = ({ raw: { content, components, attachments } }) =>
  JSON.stringify([content, components, attachments], (_, value) =>
    typeof value === 'number' ? undefined : value,
  );

export async function giveUp(people) {
  for (const person of people) await person.slash('table give-up');
}
