import type { Goal } from '../goal.ts';
import { CARD_RULES } from './cards.ts';
import { groupRules } from './groups.ts';
import type { GoalRules, RulesFor, Subject } from './kind.ts';
import { ORDER_RULES } from './order.ts';
import { PLAY_RULES } from './plays.ts';
import { STANDING_RULES } from './standings.ts';
import { TRICKS_RULES } from './tricks.ts';
import { TURN_RULES } from './turns.ts';

const rulesOf = ({ type }: Goal<Subject>): GoalRules => KINDS[type] as GoalRules;

/** The rules of a goal of any kind. */
export const GOAL_RULES: GoalRules = {
  judge: (goal, tally) => rulesOf(goal).judge(goal, tally),
  progress: (goal, tally) => rulesOf(goal).progress(goal, tally),
  describe: (goal) => rulesOf(goal).describe(goal),
  demands: (goal, size) => rulesOf(goal).demands(goal, size),
};

const KINDS: RulesFor<Goal['type']> = {
  ...CARD_RULES,
  ...TRICKS_RULES,
  ...TURN_RULES,
  ...STANDING_RULES,
  ...PLAY_RULES,
  ...ORDER_RULES,
  ...groupRules(GOAL_RULES),
};
