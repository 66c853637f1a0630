import { type Message, message } from '../message.ts';
import {
  type Action,
  apply,
  type Card,
  handOf,
  isRadioOpen,
  markOf,
  type Result,
  type State,
  stepOf,
  trickNumber,
  turnOf,
} from '../rules/index.ts';
import { stateOf } from './position.ts';
import { type GameRecord, RecordError } from './record.ts';

type RecordCall = NonNullable<GameRecord['calls']>[number];

export interface Replay {
  /** After the last legal play. It waits for a card, unless it has ended or is owed a draw that the record lacks. */
  readonly state: State;
  /** How many plays were read, an illegal one included. */
  readonly at: number;
  /** Why the replay stopped at an illegal play or call. */
  readonly refusal: Message | null;
}

function applied(state: State, action: Action): State {
  const result = apply(state, action);
  if ('refusal' in result) throw new Error(`A sound action was refused: ${result.refusal.id}`);
  return result.state;
}

function afterDraw(state: State, cards: readonly Card[]): State {
  if (cards.length !== state.order.length) throw new RecordError('draws must list one card for each seat');
  for (const [seat, card] of cards.entries()) {
    if (handOf(state, seat).includes(card)) continue;
    throw new RecordError(`draws[${seat}] is ${card}, which seat ${seat} does not hold after trick 1`);
  }
  const drawn = applied(state, { type: 'draw', cards });
  // The lead is held for the radio after a draw, but a record's calls need no waiting for.
  return drawn.holds.reduce((next, { seat }) => applied(next, { type: 'resume', seat }), drawn);
}

function makeCall(state: State, { seat, card, mark }: RecordCall): Result {
  const call = { seat, card, trick: trickNumber(state) };
  if (!isRadioOpen(state)) return { refusal: message('illegal-call-early', call) };
  const result = apply(state, { type: 'radio', seat, card });
  if ('refusal' in result) return { refusal: message('illegal-call', { ...call, reason: result.refusal }) };
  const isTrue = !mark || mark === markOf(handOf(state, seat), card);
  return isTrue ? result : { refusal: message('illegal-call-mark', { ...call, mark }) };
}

const owesDraw = (state: State): boolean => stepOf(state).phase === 'draw';

/** Plays the record's cards, with its draws and calls, up to the ending or the first that is illegal. */
export function replay(record: GameRecord): Replay {
  const { plays, draws, calls = [] } = record;
  let state = stateOf(record);
  for (let at = 0; ; at++) {
    if (draws && owesDraw(state)) state = afterDraw(state, draws);
    const card = plays[at];
    if (owesDraw(state) && card) throw new RecordError(`mission ${record.mission} needs draws after trick 1`);
    if (state.ending || owesDraw(state)) return { state, at, refusal: null };

    const due = state.trick.length > 0 ? [] : calls.filter((call) => call.beforeTrick === trickNumber(state));
    for (const call of due) {
      const result = makeCall(state, call);
      if ('refusal' in result) return { state, at, refusal: result.refusal };
      state = result.state;
    }
    if (!card) return { state, at, refusal: null };
    const result = apply(state, { type: 'play', seat: turnOf(state), card });
    if ('refusal' in result) return { state, at: at + 1, refusal: result.refusal };
    state = result.state;
  }
}
