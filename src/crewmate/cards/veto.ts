import type { Ranked } from '../search/search.ts';
import type { Index } from '../world/card-set.ts';
import type { Layouts } from './layouts.ts';

/** Layouts are tried a batch at a time, for as long as some card looks better than the search's choice. */
const BATCH = 10;
const MOST_LAYOUTS = 40;
/** A card looks better while it keeps this share of the layouts more. */
const PROMISING = 0.1;
/** A card is ruled out if it keeps this share of the layouts fewer than another does. */
const VETO = 0.2;
/** What a smaller lead in layouts counts for, as a chance of winning. It is little, since partners do not see the layout. */
const OPEN_HANDS_WEIGHT = 0.4;

/** In how many of the first so many layouts one card keeps the attempt winnable where the other does not. */
function savedBy(layouts: Layouts, card: Index, other: Index, count: number): number {
  let saved = 0;
  for (let index = 0; index < count; index++) {
    if (layouts.keepsWinnable(index, other) === false && layouts.keepsWinnable(index, card)) saved++;
  }
  return saved;
}

/** The share of the layouts by which a card does better than the other; 0 if that is not promising. */
function leadOf(layouts: Layouts, card: Index, other: Index, count: number): number {
  const saved = savedBy(layouts, card, other, count);
  if (saved < PROMISING * count) return 0;
  const lead = (saved - savedBy(layouts, other, card, count)) / count;
  return lead < PROMISING ? 0 : lead;
}

/**
 * The search's first choice, unless the exact solver finds that it throws away layouts that another card
 * keeps. Playouts miss that where the policy would not find the way to win.
 */
export function afterVeto(layouts: Layouts, first: Ranked, others: readonly Ranked[]): Index {
  let rivals = others.map((rival) => ({ ...rival, lead: 0 }));
  for (let count = BATCH; count <= MOST_LAYOUTS && rivals.length > 0; count += BATCH) {
    const promising = rivals
      .map((rival) => ({ ...rival, lead: leadOf(layouts, rival.option, first.option, count) }))
      .filter(({ lead }) => lead > 0);
    // A batch that was cut short has not looked for the rivals' own losses.
    if (layouts.isSpent) break;
    rivals = promising;
  }
  const best = Math.max(0, ...rivals.map(({ lead }) => lead));
  const value = ({ lead, lag }: (typeof rivals)[number]) => OPEN_HANDS_WEIGHT * lead - lag;
  return [{ ...first, lead: 0 }, ...rivals]
    .filter(({ lead }) => best - lead < VETO)
    .reduce((leader, rival) => (value(rival) > value(leader) ? rival : leader)).option;
}
