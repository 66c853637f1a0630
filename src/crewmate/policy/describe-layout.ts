import {
  bitCount,
  countAbove,
  highest,
  type Index,
  lowest,
  NONE,
  rankAt,
  suitAt,
  TRUMPS,
} from '../world/card-set.ts';
import { CARD_KIND, type CompiledGoal } from '../world/compiled-goal.ts';
import { likelyTricks, type Player, UNLIMITED } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { OPEN } from './features.ts';
import { holderOf, masters } from './knowledge.ts';
import type { Network } from './network.ts';

/** How the other hands lie for a goal of this player. Only the critic may ask, since it reads every hand. */
export function describeLayout(net: Network, world: World, me: Player, goal: CompiledGoal): void {
  if (goal.card !== NONE) describeCard(net, world, me, goal.card);
  if (goal.cards.size > 0) describeLengths(net, world, me, goal);
  if (goal.kind === CARD_KIND) return;

  net.note(OPEN.rivals, goal.kind, Math.round(strongestRival(me, goal)));
  describeWinners(net, me, goal);
  let trumps = 0;
  let fewest = UNLIMITED;
  let most = 0;
  for (let other = me.left; other !== me; other = other.left) {
    trumps = Math.max(trumps, bitCount(other.hand.ranks(TRUMPS)));
    fewest = Math.min(fewest, other.hand.shared(goal.cards));
    most = Math.max(most, other.hand.shared(goal.cards));
  }
  net.note(OPEN.trumps, goal.kind, trumps, bitCount(me.hand.ranks(TRUMPS)));
  if (goal.cards.size > 0) net.note(OPEN.spread, goal.kind, fewest, most);
}

/** Whether the others can stay under the owner in the card's suit, and what the radio has told of it. */
function describeCard(net: Network, world: World, me: Player, card: Index): void {
  const suit = suitAt(card);
  const top = highest(me.hand.ranks(suit));
  let stuck = 0;
  let told = 0;
  for (let other = me.left; other !== me; other = other.left) {
    const ranks = other.hand.ranks(suit);
    stuck += Number(lowest(ranks) > (me.hand.has(card) ? rankAt(card) : top));
    told += Number(other.shown.ranks(suit) !== 0);
  }
  const holder = holderOf(world, card);
  const isLed = world.size > 0 && suitAt(world.lead) === suit;
  net.note(OPEN.duck, stuck, holder ? countAbove(holder.hand.ranks(suit), rankAt(card)) : 4, Number(isLed));
  net.note(OPEN.told, Number(me.shown.ranks(suit) !== 0), told, Number(me.hasRadio));
  if (holder && holder !== me) describeDiscard(net, world, me, holder, suit);
}

/** How soon a card's holder could discard it on another suit that the owner still has. */
function describeDiscard(net: Network, world: World, me: Player, holder: Player, own: number): void {
  let rounds = 4;
  let winners = 0;
  for (let suit = 0; suit <= TRUMPS; suit++) {
    const length = bitCount(holder.hand.ranks(suit));
    if (suit === own || length >= rounds || bitCount(me.hand.ranks(suit)) <= length) continue;
    rounds = length;
    winners = bitCount(masters(world, me, suit));
  }
  net.note(OPEN.discard, rounds, winners, bitCount(holder.hand.ranks(own)) - 1);
}

/** Who runs out first, in the suit that has most of the goal's cards. */
function describeLengths(net: Network, world: World, me: Player, { kind, cards }: CompiledGoal): void {
  let chief = 0;
  let live = 0;
  for (let suit = 0; suit <= TRUMPS; suit++) {
    const count = bitCount(cards.ranks(suit) & world.out.ranks(suit));
    if (count <= live) continue;
    chief = suit;
    live = count;
  }
  if (live === 0) return;
  let shortest = UNLIMITED;
  let longest = 0;
  for (let other = me.left; other !== me; other = other.left) {
    shortest = Math.min(shortest, bitCount(other.hand.ranks(chief)));
    longest = Math.max(longest, bitCount(other.hand.ranks(chief)));
  }
  const length = bitCount(me.hand.ranks(chief));
  net.note(OPEN.lengths, kind, 2 + length - longest, 2 + length - shortest);
}

/** The owner's cards that every other hand could stay under. */
function describeWinners(net: Network, me: Player, { kind, cards }: CompiledGoal): void {
  let winners = 0;
  let inSet = 0;
  for (let suit = 0; suit <= TRUMPS; suit++) {
    let floor = -1;
    for (let other = me.left; other !== me; other = other.left)
      floor = Math.max(floor, lowest(other.hand.ranks(suit)));
    winners += countAbove(me.hand.ranks(suit), floor);
    inSet += countAbove(me.hand.ranks(suit) & cards.ranks(suit), floor);
  }
  net.note(OPEN.winners, kind, winners);
  net.note(OPEN.setWinners, kind, inSet);
}

function strongestRival(me: Player, { rival }: CompiledGoal): number {
  if (rival) return likelyTricks(rival.hand);
  let tricks = 0;
  for (let other = me.left; other !== me; other = other.left)
    tricks = Math.max(tricks, likelyTricks(other.hand));
  return tricks;
}
