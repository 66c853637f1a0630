import { type Message, message } from '../../message.ts';
import { elsewhere } from '../policy/knowledge.ts';
import { bitCount, cardAt, countAbove, type Index, rankAt, suitAt, TRUMPS } from '../world/card-set.ts';
import { CARD_KIND, type CompiledGoal, Effect } from '../world/compiled-goal.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';

/** A card on the trick: who is then winning it, and what it would do to each open goal if it stayed so. */
interface Laid {
  readonly card: Index;
  readonly winner: Player;
  readonly effects: ReadonlyMap<CompiledGoal, Effect>;
}

/** A card, against the others that could have been played. */
interface Comparison {
  readonly world: World;
  readonly chosen: Laid;
  readonly rivals: readonly Laid[];
}

type Reason = (comparison: Comparison) => Message | undefined;
type Owned = CompiledGoal & { readonly owner: Player };

function laid(world: World, card: Index): Laid {
  world.lay(card);
  const { winner } = world;
  const effects = new Map(
    world.goals.filter(({ open }) => open).map((goal) => [goal, goal.judge(world, winner)]),
  );
  world.lift(card);
  return { card, winner, effects };
}

const owned = ({ goals }: World): Owned[] =>
  goals.filter((goal): goal is Owned => goal.open && goal.owner !== null);
const cardTasks = (world: World): Owned[] => owned(world).filter(({ kind }) => kind === CARD_KIND);
const argsOf = (goal: Owned, card: Index) => ({
  seat: goal.owner.seat,
  task: cardAt(goal.card),
  card: cardAt(card),
});
const cardsAbove = (world: World, card: Index): number =>
  countAbove(elsewhere(world, world.turn, suitAt(card)), rankAt(card));

const taskInTrick: Reason = ({ world, chosen: { card, winner } }) => {
  const goal = cardTasks(world).find((one) => one.card === card || world.trick.has(one.card));
  if (!goal) return undefined;
  const args = argsOf(goal, card);
  if (goal.owner === world.turn) return winner === goal.owner ? message('ai-tries-own', args) : undefined;
  if (winner !== goal.owner && !world.isStillToPlay(goal.owner)) return undefined;
  return message(goal.card === card ? 'ai-offers-task' : 'ai-leaves-trick', args);
};

const rivalFails: Reason = ({ world, chosen, rivals }) => {
  // Every lead is winning as it lies, so comparing them all with it says nothing.
  if (world.size === 0 && rivals.length > 1) return undefined;
  for (const { card, effects } of rivals) {
    const [goal] =
      [...effects].find(([one, effect]) => effect === Effect.fails && chosen.effects.get(one) !== effect) ??
      [];
    if (!goal) continue;
    const rival = cardAt(card);
    if (!goal.owner || goal.task < 0) return message('ai-rival-risks-mission', { rival });
    const { seat } = goal.owner;
    return goal.kind === CARD_KIND && goal.card === card
      ? message('ai-keeps-task-back', { seat, task: rival })
      : message('ai-rival-risks-task', { seat, rival });
  }
  return undefined;
};

const helpsGoal: Reason = ({ world, chosen, rivals }) => {
  const helps = (goal: CompiledGoal, { effects }: Laid) =>
    effects.get(goal) === Effect.raises || effects.get(goal) === Effect.meets;
  const isLikelyToStay = world.size > 0 || cardsAbove(world, chosen.card) === 0;
  const goal = owned(world).find(
    (one) =>
      one.task >= 0 &&
      one.min > one.count &&
      helps(one, chosen) &&
      (world.size === 0 || rivals.some((rival) => !helps(one, rival))),
  );
  return goal && isLikelyToStay
    ? message('ai-helps-goal', { seat: goal.owner.seat, card: cardAt(chosen.card) })
    : undefined;
};

const savesTricks: Reason = ({ world: { turn }, chosen, rivals }) =>
  turn.isLimited && chosen.winner !== turn && rivals.some(({ winner }) => winner === turn)
    ? message('ai-saves-tricks', { seat: turn.seat, count: turn.allowance, card: cardAt(chosen.card) })
    : undefined;

const leadsTaskColour: Reason = ({ world, chosen: { card } }) => {
  const { turn, size } = world;
  const isHigh = cardsAbove(world, card) < 2;
  const goal = cardTasks(world).find(
    (one) =>
      suitAt(one.card) === suitAt(card) &&
      !turn.hand.has(one.card) &&
      (one.owner === turn ? isHigh && card > one.card : !isHigh && rankAt(card) < 4),
  );
  return goal && size === 0 && suitAt(card) !== TRUMPS
    ? message(goal.owner === turn ? 'ai-draws-out' : 'ai-leads-low', argsOf(goal, card))
    : undefined;
};

const emptiesColour: Reason = ({ world, chosen: { card } }) => {
  const { turn, dummy } = world;
  const goal = cardTasks(world).find(
    (one) => one.owner !== turn && one.card !== card && turn.hand.has(one.card),
  );
  const isLast = turn !== dummy && suitAt(card) !== TRUMPS && bitCount(turn.hand.ranks(suitAt(card))) === 1;
  return goal && isLast ? message('ai-empties-colour', argsOf(goal, card)) : undefined;
};

/** Only where few cards compete is keeping one of them a reason. */
const keepsBetterCard: Reason = ({ world, chosen: { card }, rivals }) => {
  if (rivals.length > 3) return undefined;
  for (const rival of rivals) {
    const args = { card: cardAt(card), rival: cardAt(rival.card) };
    const goal = owned(world).find(
      ({ task, min, count, cards }) => task >= 0 && min > count && cards.has(rival.card) && !cards.has(card),
    );
    if (goal) return message('ai-keeps-needed', { ...args, seat: goal.owner.seat });
    if (suitAt(rival.card) === TRUMPS && suitAt(card) !== TRUMPS) return message('ai-keeps-trump', args);
  }
  return undefined;
};

/** The most telling first. */
const REASONS = [
  taskInTrick,
  rivalFails,
  helpsGoal,
  savesTricks,
  leadsTaskColour,
  emptiesColour,
  keepsBetterCard,
];

/** Something that the seat to play can see, and that speaks for this card against the others. */
export function likelyReason(world: World, card: Index, others: readonly Index[]): Message | undefined {
  const comparison = { world, chosen: laid(world, card), rivals: others.map((other) => laid(world, other)) };
  return REASONS.map((reason) => reason(comparison)).find((found) => found !== undefined);
}
