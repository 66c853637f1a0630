import { type Review, review } from '../crewmate/index.ts';
import type { State } from '../rules/index.ts';
import { type Budget, type Debrief, debrief, lineThrough } from '../solver/index.ts';

/** The solver's debrief, and how the turning card looked from its own seat, if that could be told. */
export type Findings = Debrief & { readonly review?: Review };

/** Where the review finds a better card, the winning line plays it, so that the crew is told of only one. */
export function findingsOf(finished: State, budget: Budget): Findings {
  const found = debrief(finished, budget);
  if (found.verdict !== 'winnable' || !found.turningPoint) return found;
  const { at } = found.turningPoint;
  const reviewed = review(finished, found.turningPoint);
  if (!reviewed) return found;
  if (reviewed.verdict === 'fair' || found.line[at]?.card === reviewed.better)
    return { ...found, review: reviewed };
  const line = lineThrough(finished, at, reviewed.better, budget);
  return line ? { ...found, line, review: reviewed } : found;
}
