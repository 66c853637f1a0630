import type { Move } from '../action.ts';
import { controllerOf, type State, seatsOf, tasksOf, unowned, withTask } from '../attempt/state.ts';
import type { Seat } from '../seats.ts';
import { barsCommander } from '../tasks/tasks.ts';
import { nextTurn, type Phase } from './phase.ts';

const sharers = (state: State): readonly Seat[] =>
  state.volunteers.length > 0 ? state.volunteers : seatsOf(state);

function takes(state: State, seat: Seat): Move[] {
  const { commander } = state.roles;
  const free = unowned(state);
  const mayOwn = (owner: Seat) => free.filter((task) => owner !== commander || !barsCommander(task.id));
  // Each volunteer needs a task, so the last one that the other could take is left for them.
  const reserved = state.volunteers
    .filter((other) => other !== seat && tasksOf(state, other).length === 0)
    .map(mayOwn)
    .flatMap((tasks) => (tasks.length === 1 ? tasks : []));
  return mayOwn(seat)
    .filter((task) => !reserved.includes(task))
    .map((task) => ({ type: 'take', seat, task: task.id }));
}

/** Tasks are claimed and released freely, until all are taken and everyone agrees. */
export const claim: Phase = {
  awaiting(state) {
    if (unowned(state).length > 0) return sharers(state).filter((seat) => takes(state, seat).length > 0);
    const players = new Set(sharers(state).map((seat) => controllerOf(state, seat)));
    return [...players].filter((seat) => !state.agreed.includes(seat));
  },
  moves: (state, seat) => (unowned(state).length > 0 ? takes(state, seat) : [{ type: 'agree', seat }]),
  asides: (state, seat) => tasksOf(state, seat).map((task) => ({ type: 'release', seat, task: task.id })),
  apply(state, action) {
    if (action.type === 'agree') return { ...state, agreed: [...state.agreed, action.seat] };
    if (action.type !== 'take' && action.type !== 'release') return state;
    const owner = action.type === 'take' ? action.seat : null;
    return nextTurn({ ...withTask(state, action.task, { owner }), agreed: [] });
  },
};
