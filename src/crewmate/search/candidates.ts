import type { Weighted } from './likely-deals.ts';

/** A candidate is dropped when it trails by this many standard errors. */
const CLEARLY = 2;
/** The share of one more deal that is left open to it, since the deals so far may all have agreed by luck. */
const DOUBT = 0.3;
/** A candidate is not kept for the hope of so small a gain. */
const TRIFLE = 0.01;

export interface Candidate {
  readonly option: number;
  /** What is added to its chance of winning, for what playouts do not show. */
  readonly bias: number;
  /** Its chance of winning in each deal that it was tried in. */
  readonly results: number[];
}

/** By how much one candidate is behind another, and how far off that may be. Comparing them deal by deal cancels the luck of the deal. */
export function lagOf(candidate: Candidate, leader: Candidate, deals: readonly Weighted[]) {
  const gaps = candidate.results.map((result, index) => (leader.results[index] ?? 0) - result);
  const sum = (term: (gap: number, weight: number) => number) =>
    gaps.reduce((total, gap, index) => total + term(gap, deals[index]?.weight ?? 0), 0);
  const weights = sum((_, weight) => weight) || 1;
  const mean = sum((gap, weight) => weight * gap) / weights;
  const doubt = (DOUBT * sum((_, weight) => weight ** 2)) / weights ** 2;
  return {
    lag: mean + leader.bias - candidate.bias,
    margin: doubt + (CLEARLY * Math.sqrt(sum((gap, weight) => (weight * (gap - mean)) ** 2))) / weights,
  };
}

export const leaderOf = (candidates: readonly Candidate[], deals: readonly Weighted[]): Candidate =>
  candidates.reduce((best, candidate) => (lagOf(candidate, best, deals).lag < 0 ? candidate : best));

/** The leader, and those that might yet catch it. */
export function contenders(candidates: readonly Candidate[], deals: readonly Weighted[]): Candidate[] {
  const leader = leaderOf(candidates, deals);
  return candidates.filter((candidate) => {
    const { lag, margin } = lagOf(candidate, leader, deals);
    return candidate === leader || lag + TRIFLE < margin;
  });
}
