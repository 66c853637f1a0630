import { message } from '../../message.ts';
import { playersOf, seatsOf, withNews } from '../attempt/state.ts';
import { QUESTIONS, type StepOf } from '../plan.ts';
import { giveAllTasks } from './naming.ts';
import { nextTurn, type Phase } from './phase.ts';

/** From the commander's left, each player says once whether they will take the tasks. */
export const volunteer = ({ places }: StepOf<'volunteer'>): Phase => ({
  awaiting: (state) =>
    state.volunteers.length < places ? playersOf(state).slice(state.turn + 1, state.turn + 2) : [],
  moves: (_, seat) => QUESTIONS['all-tasks'].map((answer) => ({ type: 'answer', seat, answer })),
  apply(state, action) {
    if (action.type !== 'answer') return state;
    const { seat, answer } = action;
    return nextTurn({
      ...state,
      answers: [...state.answers, { step: state.step, seat, answer }],
      volunteers: answer === 'yes' ? [...state.volunteers, seat] : state.volunteers,
    });
  },
  leave(state) {
    const { commander } = state.roles;
    const pressed = [commander, ...seatsOf(state).toReversed()];
    const volunteers = [...new Set([...state.volunteers, ...pressed])].slice(0, places);
    if (places > 1)
      return withNews({ ...state, volunteers }, message('news-volunteers', { seats: volunteers }));
    const [seat = commander] = volunteers;
    return withNews(giveAllTasks({ ...state, volunteers }, seat), message('news-takes-all', { seat }));
  },
});
