import {
  actions,
  apply,
  awaiting,
  barsCommander,
  cast,
  type Goal,
  type Move,
  objectivesOf,
  type State,
  stepOf,
  type Task,
  type TaskId,
  taskGoal,
} from '../../rules/index.ts';
import { goalsOf } from '../position.ts';

/** The moves that bear on who must do what. Only the `loose` task is handed over. */
function choicesIn(state: State, loose?: TaskId): Move[] {
  const moves = awaiting(state).flatMap((seat) => actions(state, seat));
  switch (stepOf(state).phase) {
    // The first answer is the willing one, which leaves the commander every choice.
    case 'poll':
      return moves.filter(({ type }) => type === 'answer').slice(0, 1);
    case 'ready':
      return loose && !state.offer
        ? moves.filter((move) => move.type === 'offer' && move.task === loose)
        : moves.filter(({ type }) => type === 'ready' || type === 'agree').slice(0, 1);
    default:
      return moves.filter(({ type }) => !['radio', 'release'].includes(type));
  }
}

/** The states one choice further on. There are none where luck has the next word: a re-deal, a replaced task. */
export const successorsOf = (state: State, loose?: TaskId): State[] =>
  choicesIn(state, loose).flatMap((move) => {
    const result = apply(state, move);
    return 'state' in result ? [result.state] : [];
  });

/** The same for two states that differ only in the order in which their choices were made. */
export function keyOf(state: State): string {
  const { step, turn, tasks, roles, volunteers, announced, offer } = state;
  const counts = [state.agreed, state.votes, state.answers].map(({ length }) => length);
  return JSON.stringify([step, turn, tasks, roles, volunteers, announced, offer, counts]);
}

function byAnyone({ order, roles, volunteers }: State, task: Task): Goal {
  const owners = (volunteers.length > 0 ? volunteers : order).filter(
    (seat) => seat !== roles.commander || !barsCommander(task.id),
  );
  const goal = taskGoal(task.id, order.length, task);
  return { type: 'any', goals: owners.map((owner) => cast(goal, { ...roles, owner })) };
}

/** Goals that a win must meet however the remaining choices are made. At the first lead they are exact. */
export function requiredGoalsOf(state: State, loose?: TaskId): Goal[] {
  const { phase } = stepOf(state);
  if (phase === 'tricks') return goalsOf(state);
  const tasks = state.tasks.map((task) => ({
    ...task,
    ...(task.id === loose && { owner: null }),
    ...(phase === 'tokens' && { token: undefined }),
  }));
  const settled = objectivesOf({ ...state, plan: { ...state.plan, goals: [] }, tasks });
  const open = tasks.filter(({ owner }) => owner === null).map((task) => byAnyone(state, task));
  return [...settled.map(({ goal }) => goal), ...open];
}

/** One goal of each kind that the choices can lead to, whoever it falls to. */
export function samplesOf(state: State): Goal[] {
  const tasks = [...state.tasks, ...state.held].map((task) => ({ ...task, owner: 0, faceUp: true }));
  const roles = { commander: 0, chosen: 0, first: 0, last: 0 };
  return objectivesOf({ ...state, roles, tasks }).map(({ goal }) => goal);
}
