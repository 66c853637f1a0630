import { DECK, distressAsked, hasRow, isAside, type Move, type SeatView, seeded } from '../rules/index.ts';
import { Evaluator } from './planning/evaluator.ts';
import { moveValue } from './planning/values.ts';
import { Search } from './search/search.ts';
import { indexOf } from './world/card-set.ts';
import { PASS } from './world/choice.ts';

export interface Options {
  /** In steps, each one option weighed against one goal. With 0 the seat goes by the policy alone. */
  readonly effort?: number;
  /** Lets the seat ask for the distress signal. Otherwise it says that it does not mind. */
  readonly distress?: boolean;
}

const USUAL_EFFORT = 400_000;

/** The moves that the seat is waited for, less those that it never makes. */
function owedMoves(view: SeatView, { effort, distress }: Options): Move[] {
  const moves = view.moves.filter((move) => !isAside(move));
  const easyWay = moves.find(
    (move) =>
      move.type === 'resume' ||
      (move.type === 'ready' && move.distress === 'any' && !distress) ||
      (move.type === 'pass' && view.now.phase === 'tokens' && effort === 0),
  );
  return easyWay ? [easyWay] : moves;
}

/** A card can be armed in the ready check, once the seat is ready and while no cards are about to be passed. */
function isRadioMoment(view: SeatView): boolean {
  if (view.now.phase !== 'ready') return view.radioOpen;
  return !view.awaiting.includes(view.seat) && view.radio.from === 1 && distressAsked(view).length === 0;
}

/** A seat makes one call at most, and leaves any other shared tokens to its partners. */
function radioCall(view: SeatView, seed: number): Move | undefined {
  const calls = view.moves.filter((move) => move.type === 'radio');
  const hasSpoken = view.armed.length > 0 || hasRow(view.calls, view.seat);
  if (calls.length === 0 || hasSpoken || !isRadioMoment(view)) return undefined;
  const card = DECK[new Search(view, seeded(seed)).call(view.seat)];
  return calls.find((move) => 'card' in move && move.card === card);
}

/** A card to play or a task to take. */
function searched(view: SeatView, moves: readonly Move[], seed: number, effort: number): Move | undefined {
  const seat = moves[0]?.seat ?? view.seat;
  const own = moves.filter((move) => move.seat === seat);
  const options = own.map((move) => {
    if (move.type === 'play') return indexOf(move.card);
    return move.type === 'take' ? view.tasks.findIndex(({ id }) => id === move.task) : PASS;
  });
  const about = view.now.phase === 'tricks' ? 'card' : 'task';
  const best = new Search(view, seeded(seed)).best({ about, seat, options }, effort);
  return own[options.indexOf(best ?? PASS)];
}

/** Any other choice before the first lead, with its value. */
function planned(view: SeatView, moves: readonly Move[], seed: number, effort: number) {
  const evaluator = new Evaluator(view, seeded(seed), effort / moves.length);
  const judged = moves.map((move) => ({ move, value: moveValue(view, evaluator, move) }));
  return judged.sort((a, b) => b.value - a.value)[0];
}

function owedMove(view: SeatView, seed: number, options: Options): Move | undefined {
  const { effort = USUAL_EFFORT } = options;
  const { phase } = view.now;
  const moves = owedMoves(view, options);
  if (moves.length < 2) return moves[0];
  const isSearched = phase === 'tricks' || phase === 'draft' || (phase === 'claim' && effort === 0);
  return isSearched ? searched(view, moves, seed, effort) : planned(view, moves, seed, effort)?.move;
}

/** One of `view.moves`; `null` only if the seat is not awaited and has nothing to show by radio. */
export const decide = (view: SeatView, seed: number, options: Options = {}): Move | null =>
  radioCall(view, seed) ?? owedMove(view, seed, options) ?? null;

/**
 * For when a task goes to whoever speaks first: above 0 if one suits this seat better than it would a
 * typical partner. A seat that is not eager is best asked after the others. `null` at any other moment.
 */
export function eagerness(
  view: SeatView,
  seed: number,
  { effort = USUAL_EFFORT }: Options = {},
): number | null {
  const bids = view.moves.filter(({ type }) => type === 'take' || type === 'announce');
  return bids.length > 0 && view.awaiting.length > 1
    ? (planned(view, bids, seed, effort)?.value ?? null)
    : null;
}
