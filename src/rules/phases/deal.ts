import { type Message, message } from '../../message.ts';
import type { ActionOf } from '../action.ts';
import { STACKS } from '../attempt/hands.ts';
import { newAttempt, type State, withNews } from '../attempt/state.ts';
import { type Card, COLOUR_CARDS, COMMANDER_CARD, isTrump, rankOf } from '../cards.ts';
import { deckOf, sharingOf } from '../plan.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { drawTasks } from '../tasks/draw.ts';
import { redealCause } from '../tasks/redeal.ts';
import type { TaskId } from '../tasks/tasks.ts';
import { taskText } from '../tasks/text.ts';
import { nextStep, type Phase } from './phase.ts';

function dealRound(cards: readonly Card[], seats: number, random: Random): Card[][] {
  const deck = shuffled(cards, random);
  // Starting anywhere gives the three-seat extra card to a random seat.
  const first = random(seats);
  return Array.from({ length: seats }, (_, seat) =>
    deck.filter((_, index) => (first + index) % seats === seat),
  );
}

function dealHands(state: State, random: Random): Card[][] {
  const deck = deckOf(state.plan);
  if (state.dummy === null) return dealRound(deck, state.order.length, random);
  const others = deck.filter((card) => card !== COMMANDER_CARD);
  const stacks = shuffled(others, random).slice(0, 2 * STACKS);
  const rest = deck.filter((card) => !stacks.includes(card));
  return [...dealRound(rest, state.plan.players, random), stacks];
}

function dealTasks({ plan, tasks, order }: State, random: Random): readonly TaskId[] {
  if (tasks.length > 0) return tasks.map((task) => task.id);
  if (plan.tasks) return plan.tasks;
  if ('difficulty' in plan.draw) {
    return drawTasks(
      { difficulty: plan.draw.difficulty, seats: order.length, sharing: sharingOf(plan) },
      random,
    );
  }
  const cards = deckOf(plan).filter((card) => !isTrump(card));
  return shuffled(cards, random).slice(0, plan.draw.count);
}

function withTerrain(state: State, card: Card): State {
  const rank = rankOf(card);
  if (rank <= 3) return withNews(state, message('news-terrain-usual', { card }));
  if (rank <= 6) {
    const currents = { ...state, radio: { ...state.radio, marks: false } };
    return withNews(currents, message('news-terrain-currents', { card }));
  }
  const rapture = { ...state, radio: { ...state.radio, shared: state.order.length - 2 } };
  return withNews(rapture, message('news-terrain-rapture', { card }));
}

export function withHands(state: State, hands: State['hands']): State {
  const commander = hands.findIndex((hand) => hand.includes(COMMANDER_CARD));
  return { ...state, hands, deals: state.deals + 1, roles: { commander } };
}

/** Back to the shuffle, at no cost. Tasks already drawn stay. */
export function dealAgain(state: State, why: Message): State {
  const { deals, news } = state;
  const kept = state.plan.game === 'academy' ? [] : state.tasks;
  const tasks = kept.map(({ id, faceUp }) => ({ id, faceUp, owner: null }));
  return withNews({ ...newAttempt(state.plan, state.held), deals, news, tasks }, why);
}

/** The news of a fresh deal, if these hands put the task out of reach. */
export function redealFor({ hands, order }: State, id: TaskId): Message | null {
  const cause = redealCause(id, hands);
  return cause && message(`news-redeal-${cause}`, { task: taskText(id, order.length) });
}

function applyDeal(state: State, { hands, tasks, terrain }: ActionOf<'deal'>): State {
  const { plan, dummy } = state;
  const dealt = withHands(state, hands);
  const { commander } = dealt.roles;
  const laid: State = {
    ...dealt,
    order: dummy === null ? dealt.order : [commander, 1 - commander, dummy],
    tasks: tasks.map((id, index) => {
      const token = plan.tokens[index];
      return { id, owner: null, faceUp: !plan.faceDown, ...(token && { token }) };
    }),
  };
  const [redeal] = tasks.flatMap((id) => redealFor(laid, id) ?? []);
  if (redeal) return dealAgain(laid, redeal);
  return nextStep(terrain ? withTerrain(laid, terrain) : laid);
}

export const deal: Phase = {
  chance: (state, random) => ({
    type: 'deal',
    ...(state.plan.twist === 'terrain' && { terrain: pick(COLOUR_CARDS, random) }),
    tasks: dealTasks(state, random),
    hands: dealHands(state, random),
  }),
  apply: (state, action) => (action.type === 'deal' ? applyDeal(state, action) : state),
};
