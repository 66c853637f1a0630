import type { Move } from '../action.ts';
import { type State, seatsOf, type Task, unowned, withTask } from '../attempt/state.ts';
import type { StepOf } from '../plan.ts';
import { barsCommander, difficultyOf } from '../tasks/tasks.ts';
import { nextTurn, type Phase } from './phase.ts';

function hardest(state: State): Task[] {
  const difficulty = ({ id }: Task) => (typeof id === 'number' ? difficultyOf(id, state.order.length) : 0);
  const top = Math.max(...unowned(state).map(difficulty));
  return unowned(state).filter((task) => difficulty(task) === top);
}

/** Tasks are taken one at a time, in playing order. */
export function draft({ commander }: StepOf<'draft'>): Phase {
  const drafters = (state: State) => seatsOf(state).slice(commander === 'none' ? 1 : 0);
  return {
    obvious: true,
    awaiting(state) {
      const seats = drafters(state);
      return unowned(state).length > 0 ? seats.filter((_, index) => index === state.turn % seats.length) : [];
    },
    moves(state, seat) {
      const hardestFirst = commander === 'hardest' && state.turn === 0;
      const left = hardestFirst ? hardest(state) : unowned(state);
      const seatsToFollow = drafters(state).length - state.turn - 1;
      const mayPass = state.plan.game !== 'planet-nine' && !hardestFirst && left.length <= seatsToFollow;
      const allowed = left.filter((task) => seat !== state.roles.commander || !barsCommander(task.id));
      // A commander left with only barred tasks takes one, which is then replaced.
      const offered = allowed.length > 0 || mayPass ? allowed : left;
      const takes = offered.map((task): Move => ({ type: 'take', seat, task: task.id }));
      return mayPass ? [...takes, { type: 'pass', seat }] : takes;
    },
    apply: (state, action) =>
      nextTurn(action.type === 'take' ? withTask(state, action.task, { owner: action.seat }) : state),
  };
}
