import type { Deal } from '../world/world.ts';

/** A candidate is dropped when it trails by this many standard errors. */
const CLEARLY = 2;
/** The share of one more deal that is left open to it, since the deals so far may all have agreed by luck. */
const DOUBT = 0.3;

export interface Weighted {
  readonly deal: Deal;
  readonly weight: number;
}

export interface Candidate {
  readonly option: number;
  /** What the policy's opinion adds to its chance of winning. */
  readonly bias: number;
  /** Its chance of winning in each deal so far. */
  readonly results: number[];
}

/** The weighted mean of some results, and its standard error. */
function estimate(results: readonly number[], deals: readonly Weighted[]): { mean: number; error: number } {
  const sum = (term: (result: number, weight: number) => number) =>
    results.reduce((total, result, index) => total + term(result, deals[index]?.weight ?? 0), 0);
  const weights = sum((_, weight) => weight) || 1;
  const mean = sum((result, weight) => weight * result) / weights;
  return { mean, error: Math.sqrt(sum((result, weight) => (weight * (result - mean)) ** 2)) / weights };
}

export function leaderOf(candidates: readonly Candidate[], deals: readonly Weighted[]): Candidate {
  const value = ({ results, bias }: Candidate) => estimate(results, deals).mean + bias;
  return candidates.reduce((best, candidate) => (value(candidate) > value(best) ? candidate : best));
}

/** The leader, and those that might yet catch it. They are compared deal by deal, which cancels the luck of the deal. */
export function contenders(candidates: readonly Candidate[], deals: readonly Weighted[]): Candidate[] {
  const leader = leaderOf(candidates, deals);
  return candidates.filter((candidate) => {
    const gaps = candidate.results.map((result, index) => (leader.results[index] ?? 0) - result);
    const { mean, error } = estimate(gaps, deals);
    return (
      candidate === leader || mean + leader.bias - candidate.bias < CLEARLY * error + DOUBT / gaps.length
    );
  });
}
