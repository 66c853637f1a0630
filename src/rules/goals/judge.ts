import type { Facts, Verdict } from './facts.ts';
import type { Goal } from './goal.ts';
import { GOAL_RULES } from './kinds/index.ts';
import { type Tally, tallyOf } from './tally.ts';

/** `judge`, on facts that are already counted up. */
export const verdictOn: (goal: Goal, tally: Tally) => Verdict = GOAL_RULES.judge;

/** Met or failed once no further play could say otherwise, and never open after the last trick. */
export const judge = (goal: Goal, facts: Facts): Verdict => verdictOn(goal, tallyOf(facts));
