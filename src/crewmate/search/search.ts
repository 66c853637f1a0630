import type { Random, Seat, SeatView } from '../../rules/index.ts';
import { instinct } from '../instinct/weights.ts';
import { Choice } from '../world/choice.ts';
import { worldOf } from '../world/compile.ts';
import type { Deal } from '../world/world.ts';
import { type Candidate, contenders, leaderOf, type Weighted } from './candidates.ts';
import { Dealer } from './dealer.ts';
import { playOut } from './playout.ts';
import { Recall, termsOf } from './recall.ts';

/** An option that the policy thinks less likely than this is not looked into. */
const UNLIKELY = 0.003;
const MAX_CANDIDATES = 5;
/** The share of the effort that goes on finding deals that explain the partners' play. */
const DEALING = 0.4;
/** How many tricks a playout looks past the present one. */
const HORIZON = 2;
/** What a tenfold preference of the policy is worth, as a chance of winning. */
const TRUST = 0.02;
/** Deals are thinned out below this multiple of the mean weight. */
const THINNING = 2;
/** No candidate is dropped before this many deals. */
const FEWEST_DEALS = 12;
const STEPS_A_DEAL = 30;
const FINE = 2 ** 24;

/** A question for the search: one seat's options, as a world numbers them. */
export interface Question {
  readonly about: Choice['about'];
  readonly seat: Seat;
  readonly options: readonly number[];
}

/** Chooses a task or a card by playing each likely one out in deals that fit the view. */
export class Search {
  private readonly instinct = instinct();
  private readonly random: Random;
  private readonly recall: Recall;
  private readonly dealer: Dealer;
  private readonly choice: Choice;

  constructor(view: SeatView, random: Random) {
    this.random = random;
    this.recall = new Recall(view, worldOf(termsOf(view, random)));
    this.dealer = new Dealer(view, this.recall);
    this.choice = new Choice(this.recall.world);
  }

  /** The card that the policy would have this seat show, or `PASS`. */
  call(seat: Seat): number {
    this.recall.retrace(this.dealer.deal(this.random));
    return this.instinct.policy.favourite(this.choice.ofRadio(this.recall.world.player(seat)));
  }

  /** The best of the options, found in about `effort` steps. */
  best(question: Question, effort: number): number | undefined {
    const { policy } = this.instinct;
    const start = policy.steps;
    let candidates = this.candidates(question);
    if (candidates.length < 2 || effort === 0) return candidates[0]?.option;

    const deals = this.likelyDeals(start + DEALING * effort);
    for (const [index, { deal }] of deals.entries()) {
      if (candidates.length < 2 || policy.steps > start + effort) break;
      for (const { option, results } of candidates) results.push(this.tryOut(question, option, deal));
      if (index >= FEWEST_DEALS && index % 4 === 0) candidates = contenders(candidates, deals);
    }
    return leaderOf(candidates, deals).option;
  }

  private ask({ about, seat, options }: Question, deal: Deal): Choice {
    this.recall.retrace(deal);
    return this.choice.among(about, this.recall.world.player(seat), options);
  }

  /** The policy's favourite first. */
  private candidates(question: Question): Candidate[] {
    const { policy } = this.instinct;
    policy.weigh(this.ask(question, this.dealer.deal(this.random)));
    return question.options
      .map((option, index) => ({ option, chance: policy.chance(index) }))
      .filter(({ chance }) => chance >= UNLIKELY)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, MAX_CANDIDATES)
      .map(({ option, chance }) => ({ option, bias: TRUST * Math.log10(chance), results: [] }));
  }

  /** Deals below the usual weight are thinned out at random, and the survivors stand for the rest. */
  private likelyDeals(until: number): Weighted[] {
    const { policy } = this.instinct;
    const deals: Weighted[] = [];
    let total = 0;
    for (let tries = 0; policy.steps + STEPS_A_DEAL * tries < until || deals.length === 0; tries++) {
      const deal = this.dealer.deal(this.random);
      const usual = (THINNING * total) / (tries + 1);
      const weight = this.recall.retrace(deal, policy, (usual * this.random(FINE)) / FINE);
      if (weight === 0) continue;
      deals.push({ deal, weight: Math.max(weight, usual) });
      total += Math.max(weight, usual);
    }
    return deals.sort((a, b) => b.weight - a.weight);
  }

  private tryOut(question: Question, option: number, deal: Deal): number {
    const choice = this.ask(question, deal);
    const { played } = choice.world;
    choice.make(option);
    return playOut(this.instinct, choice, played + 1 + HORIZON);
  }
}
