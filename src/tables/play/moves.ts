import type { LogbookTag } from '../../logbook/entry.ts';
import { refuse } from '../../refusal.ts';
import {
  type Action,
  actions,
  afterRound,
  apply,
  chance,
  controllerOf,
  forced,
  isSameTrick,
  type Move,
  momentOf,
  type State,
  sameMove,
  stepOf,
  view,
} from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { attemptAt, isPlayer, playerAt, seatOf, type Table, withAttempt, withPlayer } from '../table.ts';
import { hasSeenAll, hintFor } from './hints.ts';

/** No other seat can see these, so they must not put off an AI's move either. */
const UNSEEN: readonly Action['type'][] = ['ahead', 'take-back', 'disarm', 'radio'];

export const tagged = (table: Table, tag: LogbookTag): Table =>
  withAttempt(table, { tags: [...new Set([...attemptAt(table).tags, tag])] });

/** Such a deal has to be searched for, which is no work for a press. */
export const awaitsWinnableDeal = ({ attempt }: Table): boolean =>
  attempt?.tags.includes('winnable') === true && stepOf(attempt.state).phase === 'deal';

function standingAnswer({ sitters }: Table, state: State): Move | undefined {
  // A proposed hand-over is a new question, which no standing answer covers.
  if (stepOf(state).phase !== 'ready' || state.offer) return undefined;
  return sitters
    .flatMap((sitter, seat): Move[] => {
      if (!isPlayer(sitter)) return [];
      const { alwaysReady, distress } = sitter.profile;
      const vote = state.votes.find((row) => row.seat === seat)?.distress;
      if (!vote && !alwaysReady) return [];
      return [
        { type: 'ready', seat, distress: distress === 'any' && state.plan.distress ? 'any' : 'unasked' },
      ];
    })
    .find((answer) => actions(state, answer.seat).some((move) => sameMove(move, answer)));
}

/** Plays on through luck, cards that play themselves and standing answers. */
export function runOn(table: Table, context: Context): Table {
  const { state } = attemptAt(table);
  if (awaitsWinnableDeal(table)) return table;
  const next = chance(state, context.random) ?? forced(state) ?? standingAnswer(table, state);
  return next ? perform(table, next, context) : table;
}

/** Applies an action, whoever's it is, and all that follows from it. */
export function perform(table: Table, action: Action, context: Context): Table {
  const attempt = attemptAt(table);
  const result = apply(attempt.state, action);
  if ('refusal' in result) refuse(result.refusal);
  const { state } = result;
  const { training } = attempt;
  const isUnseen = UNSEEN.includes(action.type) && state.calls.length === attempt.state.calls.length;
  const next = withAttempt(table, {
    state,
    unlogged: [...attempt.unlogged, action],
    movedAt: isUnseen ? attempt.movedAt : context.now,
    training: training && state.ending ? { ...training, value: afterRound(training.value, state) } : training,
  });
  return state.ending ? { ...next, vote: null } : runOn(next, context);
}

export const giveUp = (table: Table, context: Context): Table =>
  perform(tagged(table, 'gave-up'), { type: 'give-up' }, context);

/** The move as it is meant now, unless it was pressed for a moment that has passed. */
function timely(state: State, move: Move, moment: string): Move {
  const now = momentOf(state, move.type);
  if (state.ending) refuse('attempt-is-over');
  if (isSameTrick(moment, now) && moment !== now) {
    refuse('lead-overtaken');
  }
  if (move.type === 'play' && state.trick.some(({ seat }) => seat === move.seat)) {
    refuse('already-played', { seat: move.seat });
  }
  if (moment !== now) refuse('card' in move ? 'earlier-trick' : 'earlier-choice');
  const isTurn = actions(state, move.seat).some(({ type }) => type === 'play');
  return move.type === 'ahead' && isTurn ? { ...move, type: 'play' } : move;
}

/** The hint on a player's panel has done its work once they have moved. */
function movedOn(table: Table, userId: string): Table {
  const { profile, presses = 1 } = playerAt(table, userId) ?? {};
  const cleared = withPlayer(table, userId, { selection: {}, readUpTo: presses - 1 });
  if (!profile || hasSeenAll(profile.seen)) return cleared;
  const hint = hintFor(view(attemptAt(table).state, seatOf(table, userId)), profile.seen);
  return hint
    ? withPlayer(cleared, userId, { profile: { ...profile, seen: [...profile.seen, hint.id] } })
    : cleared;
}

function authorised(table: Table, userId: string, move: Move): State {
  const { state } = attemptAt(table);
  if (controllerOf(state, move.seat) !== seatOf(table, userId)) refuse('other-seats-button');
  return state;
}

export function makeMove(table: Table, userId: string, move: Move, moment: string, context: Context): Table {
  const state = authorised(table, userId, move);
  return perform(movedOn(table, userId), timely(state, move, moment), context);
}

/** The first half of select-then-play. */
export function select(table: Table, userId: string, move: Move, moment: string): Table {
  const state = authorised(table, userId, move);
  const result = apply(state, timely(state, move, moment));
  if ('refusal' in result) refuse(result.refusal);
  return 'card' in move
    ? withPlayer(table, userId, { selection: { selected: { moment, card: move.card } } })
    : table;
}
