import {
  bitCount,
  countAbove,
  countBelow,
  highest,
  type Index,
  lowest,
  NONE,
  rankAt,
  suitAt,
  TRUMPS,
} from '../world/card-set.ts';
import { type CompiledGoal, Effect } from '../world/compiled-goal.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { CARD_KIND, Whose, whose } from './describe-position.ts';
import { MOVE, PAIR } from './features.ts';
import { elsewhere, holderOf, Threat, threatFrom, voidsIn } from './knowledge.ts';
import type { Network } from './network.ts';

export const Act = { lead: 0, follow: 1, discard: 2, show: 3 } as const;

/** Where a player stands in the trick. */
const Stance = { winning: 0, beaten: 1, toPlay: 2, nobody: 3 } as const;

export function stanceOf(world: World, player: Player | null): number {
  if (!player) return Stance.nobody;
  if (world.isStillToPlay(player)) return Stance.toPlay;
  return player === world.winner ? Stance.winning : Stance.beaten;
}

/** Only, highest, lowest or between. */
function placeIn(ranks: number, rank: number): number {
  return Number(rank !== lowest(ranks)) + 2 * Number(rank !== highest(ranks));
}

/** A card, apart from what it does to any one goal. */
export function describeCardMove(net: Network, world: World, me: Player, card: Index, act: number): void {
  const suit = suitAt(card);
  const rank = rankAt(card);
  const mine = me.hand.ranks(suit);
  const kept = mine & ~(1 << rank);
  const others = elsewhere(world, me, suit);
  let own = 0;
  let theirs = 0;
  for (const goal of world.goals) {
    if (!goal.open || goal.card === NONE || suitAt(goal.card) !== suit) continue;
    if (goal.owner === me) own++;
    else theirs++;
  }
  net.note(MOVE.power, act, suit === TRUMPS ? 9 + rank : rank);
  net.note(MOVE.standing, act, countAbove(others, rank), countBelow(others, rank));
  net.note(MOVE.inHand, act, bitCount(kept), placeIn(mine, rank));
  net.note(MOVE.suit, act, bitCount(others), voidsIn(me, suit));
  net.note(MOVE.tasks, act, own, theirs);
  net.note(
    MOVE.topKept,
    act,
    kept === 0 ? 4 : Math.min(3, countAbove(others, highest(kept))),
    Number(me.shown.has(card)),
  );
}

/** The card is one of the goal's, one of its others, above or below them in their suit, or nothing to it. */
function relationOf(world: World, { cards, others }: CompiledGoal, card: Index): number {
  if (cards.has(card)) return 0;
  if (others.has(card)) return 1;
  const suit = suitAt(card);
  const live = (cards.ranks(suit) | others.ranks(suit)) & (world.out.ranks(suit) | world.trick.ranks(suit));
  if (live === 0) return 2;
  return rankAt(card) > lowest(live) ? 3 : 4;
}

const kindAndSide = (goal: CompiledGoal, me: Player): number =>
  2 * goal.kind + Number(whose(goal, me) === Whose.theirs);

export function describeCall(net: Network, world: World, me: Player, goal: CompiledGoal, card: Index): void {
  const relation = relationOf(world, goal, card);
  net.note(PAIR.relation, kindAndSide(goal, me), Act.show, relation);
  net.note(
    PAIR.call,
    kindAndSide(goal, me),
    placeIn(me.hand.ranks(suitAt(card)), rankAt(card)),
    Number(relation === 2),
  );
}

/** What the card just laid does to a goal: if the trick stays with its winner, and if the owner takes it over. */
export function describePlay(
  net: Network,
  world: World,
  goal: CompiledGoal,
  act: number,
  threat: number,
): Effect {
  const { turn: me, latest: card, winner } = world;
  const { kind, owner } = goal;
  const stance = stanceOf(world, owner);
  if (kind === CARD_KIND && !world.trick.has(goal.card)) {
    const suit = suitAt(goal.card);
    if (suit !== suitAt(card) && suit !== suitAt(world.lead)) {
      net.note(PAIR.aside, whose(goal, me), stance, threat);
      return Effect.nothing;
    }
    const holder = holderOf(world, goal.card);
    const isBare = holder !== null && bitCount(holder.could.ranks(suit)) === 1;
    const holderStance = holder === me ? 4 : stanceOf(world, holder);
    net.note(PAIR.holderStance, holderStance, stance, Number(isBare));
  }
  if (owner && stance === Stance.toPlay) {
    net.note(
      PAIR.rescue,
      goal.judge(world, goal, owner),
      threatFrom(world, owner),
      world.seats - world.size - 1,
    );
  }
  const effect = goal.judge(world, goal, winner);
  net.note(PAIR.effect, effect, stance, threat);
  net.note(PAIR.relation, kindAndSide(goal, me), act, relationOf(world, goal, card));
  if (kind === CARD_KIND) return effect;

  const higher = countAbove(elsewhere(world, me, suitAt(card)), rankAt(card));
  net.note(PAIR.kindEffect, kind, effect, Number(threat > Threat.slight));
  net.note(PAIR.spends, kindAndSide(goal, me), stance, suitAt(card) === TRUMPS ? 0 : 1 + ((higher + 1) >> 1));
  net.note(PAIR.detail, kind, goal.detail, Number(stance === Stance.winning));
  if (goal.rival) net.note(PAIR.rivalStance, stanceOf(world, goal.rival), stance);
  return effect;
}

/** What taking a task means for a goal: one of the task's own, or one that it must get along with. */
export function describeTake(
  net: Network,
  world: World,
  me: Player,
  goal: CompiledGoal,
  taken: CompiledGoal,
): void {
  const isAlike = (other: CompiledGoal) => taken.card !== NONE && other.cards.ranks(suitAt(taken.card)) !== 0;
  if (goal.task === taken.task) {
    const free = world.goals.filter((other) => whose(other, me) === Whose.nobodys && isAlike(other));
    net.note(PAIR.take, goal.kind, Number(me.hand.shared(goal.cards) > 0));
    net.note(PAIR.leftFree, free.length, (world.unclaimed + 1) >> 1);
    return;
  }
  const side = whose(goal, me);
  const overlap = isAlike(goal)
    ? 1 + Number(taken.card > goal.card)
    : 3 * Math.sign(goal.cards.shared(taken.cards));
  net.note(PAIR.overlap, side, overlap, taken.kind);
  if (side === Whose.mine) net.note(PAIR.together, taken.kind, goal.kind);
}
