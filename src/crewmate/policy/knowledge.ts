import { bitCount, CardSet, countAbove, highest, lowest, rankAt, suitAt, TRUMPS } from '../world/card-set.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';

const unseen = new CardSet();
const once = new CardSet();
const twice = new CardSet();
const overlap = new CardSet();

/** Works out what one player can tell of every hand. The policy reads other hands only through this. */
export function deduceFor(world: World, me: Player): void {
  const { players, dummy, commander } = world;
  unseen.copy(world.out);
  for (const player of players) {
    const isSeen = player === me || (me === dummy && player === commander);
    unseen.drop(player.sure.copy(isSeen ? player.hand : player.shown));
  }
  once.clear();
  twice.clear();
  for (const player of players) {
    const isSeen = player === me || player === dummy || (me === dummy && player === commander);
    if (isSeen) player.could.clear();
    else player.could.copy(player.possible).keep(unseen);
    twice.join(overlap.copy(once).keep(player.could));
    once.join(player.could);
  }
  for (const player of players) {
    // A card that only one seat could hold is there, unless it may lie under the dummy's.
    if (world.covered === 0) player.sure.join(overlap.copy(player.could).drop(twice));
    player.could.join(player.sure);
  }
}

/** Lays every hand open. */
export function revealAll({ players }: World): void {
  for (const { hand, could, sure } of players) could.copy(sure.copy(hand));
}

/** The cards of a suit that are still out, and in other hands than this one. */
export const elsewhere = (world: World, { hand }: Player, suit: number): number =>
  world.out.ranks(suit) & ~hand.ranks(suit);

/** The cards of a suit in this hand that no other hand can top. */
export function masters(world: World, me: Player, suit: number): number {
  const top = highest(elsewhere(world, me, suit));
  return (me.hand.ranks(suit) >> (top + 1)) << (top + 1);
}

/** How many of these cards are left over once each of the others has overtaken one. */
export function unbeatable(ranks: number, others: number): number {
  let count = 0;
  let covers = others;
  for (let rest = ranks; rest !== 0; rest ^= 1 << highest(rest)) {
    if (highest(covers) > highest(rest)) covers ^= 1 << highest(covers);
    else count++;
  }
  return count;
}

/** How far a player can be expected to overtake the best card of the trick. */
export const Threat = { none: 0, slight: 1, fair: 2, likely: 3, forced: 4 } as const;

export function threatFrom({ lead, best }: World, { could, sure }: Player): number {
  const suit = suitAt(lead);
  const isTrumped = suitAt(best) !== suit;
  const follows = could.ranks(suit);
  if (follows === 0) {
    const toBeat = suitAt(best) === TRUMPS ? rankAt(best) : -1;
    if (countAbove(sure.ranks(TRUMPS), toBeat) > 0) return Threat.likely;
    return Math.min(Threat.fair, countAbove(could.ranks(TRUMPS), toBeat));
  }
  const mayBeVoid = sure.ranks(suit) === 0 && bitCount(follows) <= 2 && could.ranks(TRUMPS) !== 0;
  if (isTrumped || highest(follows) < rankAt(best)) return mayBeVoid ? Threat.slight : Threat.none;
  if (lowest(follows) > rankAt(best) && sure.ranks(suit) !== 0) return Threat.forced;
  const higher = countAbove(follows, rankAt(best));
  if (higher > 3 || highest(sure.ranks(suit)) > rankAt(best)) return Threat.likely;
  return higher > 1 ? Threat.fair : Threat.slight;
}

/** The greatest threat from those still to play. */
export function threatTo(world: World): number {
  let threat = 0;
  for (const player of world.players) {
    if (world.isStillToPlay(player)) threat = Math.max(threat, threatFrom(world, player));
  }
  return threat;
}

/** How many other players are known to have none of a suit. */
export function voidsIn(me: Player, suit: number): number {
  let voids = 0;
  for (let other = me.left; other !== me; other = other.left) voids += Number(other.could.ranks(suit) === 0);
  return voids;
}

export function holderOf({ players }: World, card: number): Player | null {
  for (const player of players) if (player.sure.has(card)) return player;
  return null;
}
