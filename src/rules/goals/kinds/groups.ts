// Goals that are made of other goals.

import { message } from '../../../message.ts';
import type { Seat } from '../../seats.ts';
import { NO_DEMANDS, together } from '../demands.ts';
import type { Verdict } from '../facts.ts';
import type { Goal } from '../goal.ts';
import { cardsWon, type Tally, tallyOf } from '../tally.ts';
import { judgeCapacity } from './cards.ts';
import type { GoalRules, RulesFor } from './kind.ts';
import { failed, metIf } from './verdicts.ts';

export type GroupGoal<Who> =
  | { readonly type: 'all'; readonly goals: readonly Goal<Who>[] }
  | { readonly type: 'any'; readonly goals: readonly Goal<Who>[] };

export const all = <Who>(...goals: Goal<Who>[]): Goal<Who> => ({ type: 'all', goals });
export const any = <Who>(...goals: Goal<Who>[]): Goal<Who> => ({ type: 'any', goals });

type Judge = GoalRules['judge'];

/** The goals that must each hold for this one to. */
export const partsOf = <Who>(goal: Goal<Who>): Goal<Who>[] =>
  goal.type === 'all' ? goal.goals.flatMap(partsOf) : [goal];

const isFailed = ({ status }: Verdict): boolean => status === 'failed';

/**
 * Each part is judged alone, and then again on the assumption that a seat's trick count will hold:
 * a part that fails on that assumption cannot hold together with the count.
 */
function judgeAll(parts: readonly Goal[], tally: Tally, verdictOn: Judge): Verdict {
  const verdicts = parts.map((part) => verdictOn(part, tally));
  const failure = verdicts.find(isFailed);
  if (failure) return failure;
  const open = parts.filter((_, index) => verdicts[index]?.status === 'open');
  if (open.length < 2) return metIf(open.length === 0);

  const quotas = new Map(tally.quotas);
  for (const part of open) {
    if (part.type === 'tricks' && part.who !== null && !part.like) quotas.set(part.who, part.count);
  }
  const held = { ...tally, quotas };
  const clash = quotas.size > 0 ? open.map((part) => verdictOn(part, held)).find(isFailed) : undefined;
  return (
    clash ??
    judgeCapacity(
      open.filter((part) => part.type === 'cards'),
      held,
    ) ??
    metIf(false)
  );
}

function judgeAny(goals: readonly Goal[], tally: Tally, verdictOn: Judge): Verdict {
  const verdicts = goals.map((goal) => verdictOn(goal, tally));
  if (!verdicts.every(isFailed)) return metIf(verdicts.some(({ status }) => status === 'met'));

  // The way that stayed open longest is the one that the crew was trying.
  const before = { ...tallyOf({ ...tally, tricks: tally.tricks.slice(0, -1) }), quotas: tally.quotas };
  const last = verdicts[goals.findIndex((goal) => !isFailed(verdictOn(goal, before)))] ?? verdicts[0];
  return failed(
    last?.status === 'failed'
      ? message('failed-no-other-way', { reason: last.reason })
      : message('failed-no-way'),
  );
}

/** `rules` answers for a part of any kind. */
export const groupRules = (rules: GoalRules): RulesFor<GroupGoal<Seat>['type']> => ({
  all: {
    judge: (goal, tally) => judgeAll(partsOf(goal), tally, rules.judge),
    progress({ goals }, tally) {
      // Only the task of one card in each colour has more parts.
      if (goals.length <= 2) return goals.flatMap((part) => rules.progress(part, tally));
      const now = goals.filter((part) => rules.judge(part, tally).status === 'met').length;
      return [message('progress-colours', { now, aim: goals.length })];
    },
    describe: ({ goals }) =>
      goals.map(rules.describe).reduce((first, second) => message('goal-all', { first, second })),
    demands: ({ goals }, size) =>
      goals.map((part) => ({ ...NO_DEMANDS, ...rules.demands(part, size) })).reduce(together),
  },
  any: {
    judge: ({ goals }, tally) => judgeAny(goals, tally, rules.judge),
    progress({ goals }, tally) {
      const held = (part: Goal) => (part.type === 'cards' ? cardsWon(tally, part.who, part.of).length : 0);
      const ways = goals.filter((part) => !isFailed(rules.judge(part, tally)) && held(part) > 0);
      const [nearest] = ways.toSorted((a, b) => held(b) - held(a));
      return nearest ? rules.progress(nearest, tally) : [];
    },
    describe: ({ goals }) =>
      goals.map(rules.describe).reduce((first, second) => message('goal-any', { first, second })),
    demands: ({ goals }, size) => ({
      choices: [goals.flatMap((part) => rules.demands(part, size).quotas ?? [])],
    }),
  },
});
