import { message } from '../../message.ts';
import type { Move } from '../action.ts';
import { type State, withNews } from '../attempt/state.ts';
import type { Card } from '../cards.ts';
import type { StepOf } from '../plan.ts';
import type { TaskId } from '../tasks/tasks.ts';
import { nextTurn, type Phase } from './phase.ts';

function exchangeTokens(state: State, from: TaskId, to: TaskId): State {
  const tokenOn = (id: TaskId) => state.tasks.find((task) => task.id === id)?.token;
  const tasks = state.tasks.map(({ token: _, ...task }) => {
    const token = tokenOn(task.id === from ? to : task.id === to ? from : task.id);
    return { ...task, ...(token && { token }) };
  });
  const change = { seat: state.roles.commander, from: from as Card, to: to as Card };
  return withNews(
    { ...state, tasks },
    message(tokenOn(to) ? 'news-tokens-swapped' : 'news-token-moved', change),
  );
}

/** The commander may swap two order tokens, or shift one to a task that has none. */
export const tokens = ({ move }: StepOf<'tokens'>): Phase => ({
  awaiting: (state) => (state.turn === 0 ? [state.roles.commander] : []),
  moves(state, seat) {
    const changes = state.tasks.flatMap((from, index) => {
      if (!from.token) return [];
      const targets =
        move === 'swap'
          ? state.tasks.slice(index + 1).filter((task) => task.token)
          : state.tasks.filter((task) => !task.token);
      return targets.map((to): Move => ({ type: 'move-token', seat, from: from.id, to: to.id }));
    });
    return [...changes, { type: 'pass', seat }];
  },
  apply: (state, action) =>
    nextTurn(action.type === 'move-token' ? exchangeTokens(state, action.from, action.to) : state),
});
