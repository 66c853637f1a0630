import { SECOND } from '../clock.ts';
import {
  awaiting,
  controllerOf,
  hasRadio,
  isRadioOpen,
  type Seat,
  type State,
  stepOf,
  turnOf,
  unowned,
} from '../rules/index.ts';
import { isPlayer, isPresent, type Table } from './table.ts';

/** How long people get to reach for the radio before an AI leads, and to claim a task before it does. */
const BEFORE_LEAD = 3 * SECOND;
const BEFORE_FIRST_CLAIM = 10 * SECOND;

export interface AiTurn {
  readonly seat: Seat;
  readonly at: number;
  /** Set when nobody waits for it, and it is only asked, this once, whether to use the radio. */
  readonly pondering?: string;
}

function delayFor({ sitters }: Table, state: State, seat: Seat, movedAt: number): number {
  const here = sitters.flatMap((sitter, other) =>
    isPlayer(sitter) && isPresent(sitter, movedAt) ? [other] : [],
  );
  const { phase } = stepOf(state);
  if (phase === 'claim') {
    const isFirstClaim = unowned(state).length === state.tasks.length;
    if (unowned(state).length === 0 || !awaiting(state).some((other) => here.includes(other))) return 0;
    return isFirstClaim ? BEFORE_FIRST_CLAIM : BEFORE_LEAD;
  }
  const leads = phase === 'tricks' && isRadioOpen(state) && seat === turnOf(state);
  // The ready check was the moment before trick 1.
  return leads && state.tricks.length > 0 && here.some((other) => hasRadio(state, other)) ? BEFORE_LEAD : 0;
}

/** The AI seat that should think next, and when. */
export function aiTurn(table: Table): AiTurn | null {
  const { attempt, sitters, closed } = table;
  if (!attempt || attempt.state.ending || closed || !sitters.some(({ kind }) => kind === 'ai')) return null;
  const { state, pondered, movedAt } = attempt;
  const isAi = (seat: Seat) => sitters[controllerOf(state, seat)]?.kind === 'ai';
  const awaited = awaiting(state);

  const moment = (seat: Seat) => `${seat}/${state.tricks.length}`;
  const mayCall = (seat: Seat) => isAi(seat) && hasRadio(state, seat) && !awaited.includes(seat);
  const caller = isRadioOpen(state)
    ? state.order.find((seat) => mayCall(seat) && !pondered.includes(moment(seat)))
    : undefined;
  if (caller !== undefined) return { seat: caller, at: movedAt, pondering: moment(caller) };

  const seat = awaited.find(isAi);
  return seat === undefined
    ? null
    : { seat: controllerOf(state, seat), at: movedAt + delayFor(table, state, seat, movedAt) };
}
