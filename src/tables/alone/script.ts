// How a lesson's partners play, and so which of the player's moves can still win.

import {
  actions,
  apply,
  atFirstLead,
  type Move,
  planFor,
  type State,
  turnOf,
  USUAL_RADIO,
} from '../../rules/index.ts';
import type { Table } from '../table.ts';
import { LESSONS, type Lesson } from './lessons.ts';

export const lessonAt = ({ puzzle }: Pick<Table, 'puzzle'>): Lesson | undefined =>
  puzzle?.kind === 'lesson' ? LESSONS[puzzle.number - 1] : undefined;

export function afterMove(state: State, move: Move | null): State {
  const result = move && apply(state, move);
  if (!result || 'refusal' in result) throw new Error('A lesson’s script has no legal move.');
  return result.state;
}

export function lessonStart({ game = 'planet-nine', hands, tasks, leader, radio }: Lesson): State {
  const plan = {
    ...planFor({ game, players: hands.length }),
    deck: hands.flat(),
    draw: { count: tasks.length },
    radio: radio ? USUAL_RADIO : { ...USUAL_RADIO, shared: 0 },
  };
  const start = { ...atFirstLead(plan, { hands, tasks }), roles: { commander: leader } };
  return radio ? afterMove(start, { type: 'radio', seat: radio.seat, card: radio.shows }) : start;
}

/** The card of the partner whose turn it is. */
export function scriptedMove({ hands, radio }: Lesson, state: State): Move | null {
  const seat = turnOf(state);
  const isTold = radio?.seat === seat && state.calls.some(({ card }) => card === radio.awaits);
  const legal = actions(state, seat).filter((move) => move.type === 'play');
  const order = isTold ? radio.hand : (hands[seat] ?? []);
  return order.flatMap((card) => legal.filter((move) => 'card' in move && move.card === card))[0] ?? null;
}

/** The player's cards and, between tricks, their calls; or the one card of a partner. */
export function movesFrom(lesson: Lesson, state: State): (Move | null)[] {
  if (turnOf(state) !== 0) return [scriptedMove(lesson, state)];
  return actions(state, 0).filter(
    ({ type }) => type === 'play' || (type === 'radio' && state.trick.length === 0),
  );
}

/** The exact chance that tapping at random wins from here. It is 0 only where nothing wins. */
export function tapperChance(lesson: Lesson, state: State): number {
  if (state.ending) return Number(state.ending.outcome === 'won');
  const moves = movesFrom(lesson, state);
  return moves.reduce((sum, move) => sum + tapperChance(lesson, afterMove(state, move)), 0) / moves.length;
}
