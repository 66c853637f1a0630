import { type Message, message } from '../../message.ts';
import { type State, seatsOf, tasksOf, unowned, withNews, withTask } from '../attempt/state.ts';
import { type Candidates, QUESTIONS, type StepOf } from '../plan.ts';
import { leftOf, type Seat } from '../seats.ts';
import { barsCommander } from '../tasks/tasks.ts';
import { nextTurn, type Phase } from './phase.ts';

/** The seats that can take one more task and still leave no seat two ahead of another at the end. */
function keepingEven(state: State): Seat[] {
  const seats = seatsOf(state);
  const share = Math.floor(state.tasks.length / seats.length);
  const count = (seat: Seat) => tasksOf(state, seat).length;
  const extrasLeft = (state.tasks.length % seats.length) - seats.filter((seat) => count(seat) > share).length;
  return seats.filter((seat) => count(seat) < share + (extrasLeft > 0 ? 1 : 0));
}

function candidates(state: State, among: Candidates): Seat[] {
  const { commander, first } = state.roles;
  const others = seatsOf(state).slice(1);
  const orCommander = (seats: Seat[]) =>
    seats.length > 0 && state.tasks.some((task) => barsCommander(task.id)) ? seats : [commander, ...seats];
  switch (among) {
    case 'any':
      return orCommander(others).filter((seat) => seat !== first);
    case 'other':
      return others;
    case 'other-player':
      return others.filter((seat) => seat !== state.dummy);
    case 'even':
      return keepingEven(state);
    case 'willing':
      return orCommander(
        others.filter((seat) => !state.answers.some((row) => row.seat === seat && row.answer === 'no')),
      );
  }
}

/** Everyone who could be named answers one question, all at once. */
export const poll = ({ question, among }: StepOf<'poll'>): Phase => ({
  enter(state) {
    const next = unowned(state)[0];
    return question === 'next-task' && next ? withTask(state, next.id, { faceUp: true }) : state;
  },
  awaiting(state) {
    const seats = candidates(state, among);
    if (seats.length === 1 && among !== 'willing') return [];
    const answered = state.answers.filter((row) => row.step === state.step).map((row) => row.seat);
    // Where the crew decides together, the commander has a say like anyone.
    const silent = [...answered, state.dummy, among === 'any' ? null : state.roles.commander];
    return seats.filter((seat) => !silent.includes(seat));
  },
  moves: (_, seat) => QUESTIONS[question].map((answer) => ({ type: 'answer', seat, answer })),
  apply: (state, action) =>
    action.type === 'answer'
      ? {
          ...state,
          answers: [...state.answers, { step: state.step, seat: action.seat, answer: action.answer }],
        }
      : state,
});

export const giveAllTasks = (state: State, owner: Seat): State => ({
  ...state,
  tasks: state.tasks.map((task) => ({ ...task, owner, faceUp: true })),
});

const withRole = (state: State, role: string, seat: Seat, news: Message): State =>
  withNews({ ...state, roles: { ...state.roles, [role]: seat } }, news);

function appoint(state: State, { to, among }: StepOf<'name'>, seat: Seat): State {
  switch (to) {
    case 'chosen':
      return withRole(
        state,
        to,
        seat,
        message(state.radio.silence ? 'news-silenced' : 'news-chosen', { seat }),
      );
    case 'first':
      return withRole(state, to, seat, message('news-role-first', { seat }));
    case 'last':
      return withRole(state, to, seat, message('news-role-last', { seat }));
    case 'next-task': {
      const next = unowned(state)[0];
      return next ? withTask(state, next.id, { owner: seat }) : state;
    }
    case 'all-tasks': {
      const given = giveAllTasks(state, seat);
      if (among !== 'willing' || seat === state.roles.commander)
        return withNews(given, message('news-takes-all', { seat }));
      const hurried = { ...given, radio: { ...state.radio, until: 1 } };
      return withNews(hurried, message('news-given-all', { seat }));
    }
  }
}

/** The commander names a seat, for a role or for tasks. */
export const name = (step: StepOf<'name'>): Phase => ({
  obvious: true,
  awaiting: (state) => (state.turn === 0 ? [state.roles.commander] : []),
  moves: (state, seat) => candidates(state, step.among).map((target) => ({ type: 'name', seat, target })),
  apply: (state, action) => (action.type === 'name' ? nextTurn(appoint(state, step, action.target)) : state),
});

/** The holder of a card is announced, and the seat on their left is the chosen one. */
export const locate = ({ card }: StepOf<'locate'>): Phase => ({
  enter(state) {
    const holder = state.hands.findIndex((hand) => hand.includes(card));
    const chosen = leftOf(state.order, holder);
    return withRole(state, 'chosen', chosen, message('news-located', { holder, card, seat: chosen }));
  },
});
