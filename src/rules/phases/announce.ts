import { message } from '../../message.ts';
import type { Move } from '../action.ts';
import { type HeldTask, playersOf, rowsOf, type State } from '../attempt/state.ts';
import type { Seat } from '../seats.ts';
import { barsCommander } from '../tasks/tasks.ts';
import { dealAgain, redealFor } from './deal.ts';
import { nextTurn, type Phase } from './phase.ts';

const highest = (state: State) => state.announced.findLast((row) => row.level !== null);
const isBarred = (state: State, task: HeldTask) =>
  task.seat === state.roles.commander && barsCommander(task.id);

/** What could still be announced, for all that the crew can tell. */
const inTheRunning = (state: State): HeldTask[] =>
  state.held.filter(
    (task) => task.level > (highest(state)?.level ?? 0) && !(task.known && isBarred(state, task)),
  );

const announceable = (state: State): HeldTask[] =>
  inTheRunning(state).filter((task) => !isBarred(state, task));

/** The seats still to speak: from the captain's left, the captain last. */
function toSpeak(state: State): Seat[] {
  const [captain = 0, ...others] = playersOf(state);
  const order = [...others, captain];
  const spoken = Math.max(-1, ...state.announced.map((row) => order.indexOf(row.seat)));
  return order.slice(spoken + 1).filter((seat) => rowsOf(inTheRunning(state), seat).length > 0);
}

/** When everyone has passed, the first announcement stands. */
const isFloorOpen = (state: State) => toSpeak(state).length === 0 && !highest(state);

const said = (state: State, seat: Seat, level: number | null): State =>
  nextTurn({ ...state, announced: [...state.announced, { seat, level }] });

/** The Academy's choice of the round's task. */
export const announce: Phase = {
  enter(state) {
    const [only, second] = inTheRunning(state);
    return only && !second && !isBarred(state, only) ? said(state, only.seat, only.level) : state;
  },
  awaiting(state) {
    if (state.held.length === 1) return [];
    if (!isFloorOpen(state)) return toSpeak(state).slice(0, 1);
    if (announceable(state).length === 0) return [];
    return playersOf(state).filter((seat) => rowsOf(inTheRunning(state), seat).length > 0);
  },
  moves(state, seat) {
    const levels = rowsOf(announceable(state), seat).map(
      ({ level }): Move => ({ type: 'announce', seat, level }),
    );
    return isFloorOpen(state) ? levels : [...levels, { type: 'pass', seat }];
  },
  apply: (state, action) =>
    'seat' in action ? said(state, action.seat, action.type === 'announce' ? action.level : null) : state,
  leave(state) {
    const winner = highest(state);
    const task = state.held.find(({ seat, level }) => seat === winner?.seat && level === winner.level);
    if (!task) return dealAgain(state, message('news-redeal-no-task'));
    const held = state.held.map((other) => (other === task ? { ...task, known: true } : other));
    const redeal = redealFor(state, task.id);
    if (redeal) return dealAgain({ ...state, held }, redeal);
    return { ...state, held, tasks: [{ id: task.id, level: task.level, owner: task.seat, faceUp: true }] };
  },
};
