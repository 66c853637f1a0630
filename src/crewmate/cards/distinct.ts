import type { Prior } from '../search/search.ts';
import { type Index, rankAt, suitAt, TRUMPS } from '../world/card-set.ts';
import { KINDS } from '../world/compiled-goal.ts';
import type { World } from '../world/world.ts';

/** These goals look at a card's very rank, of a colour or of a trump. */
const SUM_KIND = KINDS.indexOf('sum');
const TRUMPS_KIND = KINDS.indexOf('trumps-win');

/** Two cards of the seat to play are alike if no other seat's card ranks between them, and no goal tells them apart. */
export function areAlike({ turn, dummy, covered, out, trick, goals }: World, a: Index, b: Index): boolean {
  const suit = suitAt(a);
  if (suit !== suitAt(b) || (turn === dummy && covered > 0)) return false;
  const between = (1 << rankAt(Math.max(a, b))) - (1 << rankAt(Math.min(a, b)));
  if (((out.ranks(suit) | trick.ranks(suit)) & ~turn.hand.ranks(suit) & between) !== 0) return false;
  const byRank = suit === TRUMPS ? TRUMPS_KIND : SUM_KIND;
  return goals.every(
    ({ open, kind, cards, others }) =>
      !open || (kind !== byRank && cards.has(a) === cards.has(b) && others.has(a) === others.has(b)),
  );
}

/** Of cards that are alike, the first stands for all, with their chances together. */
export function distinctCards(world: World, priors: readonly Prior[]): Prior[] {
  const distinct: { option: Index; chance: number }[] = [];
  for (const { option, chance } of priors) {
    const alike = distinct.find((other) => areAlike(world, other.option, option));
    if (alike) alike.chance += chance;
    else distinct.push({ option, chance });
  }
  return distinct.sort((a, b) => b.chance - a.chance);
}
