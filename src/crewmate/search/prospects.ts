import type { Random, SeatView } from '../../rules/index.ts';
import { instinct } from '../instinct/weights.ts';
import { Choice } from '../world/choice.ts';
import { type Terms, worldOf } from '../world/compile.ts';
import type { Deal } from '../world/world.ts';
import { Dealer } from './dealer.ts';
import { playOut } from './playout.ts';
import { isDrafted, Recall, termsOf } from './recall.ts';

/** How things would be after some choice before the first lead. */
export interface Supposition {
  terms?(terms: Terms): Terms;
  deal?(deal: Deal): Deal;
}

/** The terms hold guesses too, which are made anew this often. */
const DEALS_A_GUESS = 16;
const FEWEST_DEALS = 2;
const MOST_DEALS = 128;
const SURE = 1e-4;

/** About how many steps it takes to judge one deal. */
function stepsADeal(view: SeatView): number {
  const free = isDrafted(view) ? view.tasks.filter(({ owner }) => owner === null).length : 0;
  return (view.tasks.length + 4) * (3 + free ** 2 / 4);
}

/** Judges suppositions, all on the same deals, taking about `effort` steps over each. */
export class Prospects {
  private readonly guesses: { readonly terms: Terms; readonly deals: readonly Deal[] }[] = [];
  private readonly count: number;
  private readonly drafts: boolean;
  private unchanged: number | undefined;

  constructor(view: SeatView, random: Random, effort: number) {
    const dealer = new Dealer(view, new Recall(view, worldOf(termsOf(view, random))));
    this.drafts = isDrafted(view);
    this.count = Math.max(FEWEST_DEALS, Math.min(MOST_DEALS, Math.floor(effort / stepsADeal(view))));
    for (let left = this.count; left > 0; left -= DEALS_A_GUESS) {
      const deals = Array.from({ length: Math.min(DEALS_A_GUESS, left) }, () => dealer.deal(random));
      this.guesses.push({ terms: termsOf(view, random), deals });
    }
  }

  /** The log-odds of winning. */
  of(supposition: Supposition): number {
    let total = 0;
    for (const { terms, deals } of this.guesses) {
      const world = worldOf(supposition.terms?.(terms) ?? terms);
      const choice = new Choice(world);
      for (const deal of deals) {
        world.deal(supposition.deal?.(deal) ?? deal);
        world.handOut();
        total += this.drafts ? playOut(instinct(), choice, 0) : instinct().critic.value(world);
      }
    }
    const chance = total / this.count;
    return Math.log((chance + SURE) / (1 - chance + SURE));
  }

  /** What a supposition adds to the log-odds of things as they are. */
  gain(supposition: Supposition): number {
    this.unchanged ??= this.of({});
    return this.of(supposition) - this.unchanged;
  }
}
