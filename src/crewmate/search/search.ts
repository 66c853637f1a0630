import type { Random, Seat, SeatView } from '../../rules/index.ts';
import { worldOf } from '../goals/compile.ts';
import { networks } from '../policy/weights.ts';
import { Choice } from '../world/choice.ts';
import type { Deal } from '../world/world.ts';
import { type Candidate, contenders, leaderOf, type Weighted } from './candidates.ts';
import { DealSampler } from './deal-sampler.ts';
import { playOut } from './playout.ts';
import { Replay, termsOf } from './replay.ts';

/** An option that the policy thinks less likely than this is not looked into. */
const UNLIKELY = 0.003;
const MAX_CANDIDATES = 5;
/** The share of the effort that goes on finding deals that explain the partners' play. */
const DEALING = 0.4;
/** How many tricks a playout looks past the present one. */
const HORIZON = 2;
/** What a tenfold preference of the policy is worth, as a chance of winning. */
const POLICY_WEIGHT = 0.02;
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
  private readonly networks = networks();
  private readonly random: Random;
  private readonly replay: Replay;
  private readonly sampler: DealSampler;
  private readonly choice: Choice;

  constructor(view: SeatView, random: Random) {
    this.random = random;
    this.replay = new Replay(view, worldOf(termsOf(view, random)));
    this.sampler = new DealSampler(view, this.replay);
    this.choice = new Choice(this.replay.world);
  }

  /** The card that the policy would have this seat show, or `PASS`. */
  call(seat: Seat): number {
    this.replay.run(this.sampler.deal(this.random));
    return this.networks.policy.favourite(this.choice.ofRadio(this.replay.world.player(seat)));
  }

  /** The best of the options, found in about `effort` steps. */
  best(question: Question, effort: number): number | undefined {
    const { policy } = this.networks;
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
    this.replay.run(deal);
    return this.choice.among(about, this.replay.world.player(seat), options);
  }

  /** The policy's favourite first. */
  private candidates(question: Question): Candidate[] {
    const { policy } = this.networks;
    policy.weigh(this.ask(question, this.sampler.deal(this.random)));
    return question.options
      .map((option, index) => ({ option, chance: policy.chance(index) }))
      .filter(({ chance }) => chance >= UNLIKELY)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, MAX_CANDIDATES)
      .map(({ option, chance }) => ({ option, bias: POLICY_WEIGHT * Math.log10(chance), results: [] }));
  }

  /** Deals below the usual weight are thinned out at random, and the survivors stand for the rest. */
  private likelyDeals(until: number): Weighted[] {
    const { policy } = this.networks;
    const deals: Weighted[] = [];
    let total = 0;
    for (let tries = 0; policy.steps + STEPS_A_DEAL * tries < until || deals.length === 0; tries++) {
      const deal = this.sampler.deal(this.random);
      const usual = (THINNING * total) / (tries + 1);
      const weight = this.replay.run(deal, policy, (usual * this.random(FINE)) / FINE);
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
    return playOut(this.networks, choice, played + 1 + HORIZON);
  }
}
