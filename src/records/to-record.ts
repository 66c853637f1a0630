import {
  type Card,
  handAtFirstLead,
  isCard,
  type Open,
  rowsOf,
  type Seat,
  type State,
  sorted,
  type Task,
} from '../rules/index.ts';
import { planOf } from './position.ts';
import { type GameRecord, RECORD_VERSION, type RecordTask } from './record.ts';

/**
 * A seat's number in the attempt's record, which lists seats in playing order. It differs only with two
 * players, who are written as commander, other player, dummy. `state.order[n]` is the way back.
 */
export const seatInRecord = (state: Open, seat: Seat): Seat => state.order.indexOf(seat);

const drawOf = (state: State, seat: Seat) => rowsOf(state.exchanges, seat).find(({ why }) => why === 'draw');

function handRow(state: State, seat: Seat): Card[] {
  const hand = handAtFirstLead(state, seat);
  // The dummy's order says which card lies on which.
  return seat === state.dummy ? hand : sorted(hand);
}

const taskRow = (state: State, { id, owner, token, prediction, level }: Task): RecordTask => ({
  ...(owner !== null && { seat: seatInRecord(state, owner) }),
  ...(isCard(id) ? { card: id, ...(level && { level }) } : { task: id }),
  ...(token && { token }),
  ...(prediction !== undefined && { prediction }),
});

function roleRows(state: State): GameRecord['roles'] {
  const { commander: _, ...named } = state.roles;
  const rows = Object.entries(named).map(([role, seat]) => [role, seatInRecord(state, seat)]);
  return rows.length > 0 ? Object.fromEntries(rows) : undefined;
}

/** The radio rules that the mission alone does not tell: a terrain's, a hand-over's or a table option's. */
function radioChanges(state: State, record: GameRecord): GameRecord['radio'] {
  const usual: Record<string, unknown> = { ...planOf(record).radio };
  const changes = Object.entries(state.radio).filter(([rule, value]) => usual[rule] !== value);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/**
 * A finished or running attempt as a record; `null` if it never reached its first lead. A record shows
 * every hand and secret prediction.
 */
export function toRecord(state: State, id?: GameRecord['id']): GameRecord | null {
  const { plan, order, dummy } = state;
  if (plan.steps[state.step]?.phase !== 'tricks') return null;
  const roles = roleRows(state);
  const draws = order.flatMap((seat) => drawOf(state, seat)?.gave ?? []);
  const calls = state.calls.map(({ seat, card, beforeTrick, mark }) => ({
    seat: seatInRecord(state, seat),
    card,
    beforeTrick,
    ...(mark && { mark }),
  }));
  const record: GameRecord = {
    ...(id !== undefined && { id }),
    version: RECORD_VERSION,
    game: plan.game,
    ...(plan.mission !== null && { mission: plan.mission }),
    ...(plan.challenge && { challenge: true }),
    hands: order.map((seat) => handRow(state, seat)),
    ...(dummy !== null && { dummy: seatInRecord(state, dummy) }),
    tasks: state.tasks.map((task) => taskRow(state, task)),
    ...(roles && { roles }),
    ...(calls.length > 0 && { calls }),
    ...(draws.length > 0 && { draws }),
    plays: [...state.tricks, state.trick].flat().map(({ card }) => card),
    ...(state.ending?.gaveUp && { gaveUp: true }),
  };
  const radio = radioChanges(state, record);
  return { ...record, ...(radio && { radio }) };
}
