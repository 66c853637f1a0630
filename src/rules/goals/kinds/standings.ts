import { message } from '../../../message.ts';
import type { Seat } from '../../seats.ts';
import type { Verdict } from '../facts.ts';
import { type Cards, type Goal, includes } from '../goal.ts';
import { kindsOf, named, wins } from '../needs.ts';
import { cardsWon, seatsOf, stillOut, sum, type Tally, trickGain, tricksOf } from '../tally.ts';
import type { GoalOf, RulesFor, Subject } from './kind.ts';
import { failed, metIf } from './verdicts.ts';

/** The seat's final trick count against that of one seat, of each other seat, or of the others together. */
interface Comparison<Who> {
  readonly type: 'compare';
  readonly who: Who;
  readonly relation: 'more' | 'fewer' | 'equal';
  readonly rival: Who | 'each' | 'together';
}

export type StandingGoal<Who> =
  | Comparison<Who>
  /** After every trick, no seat has two more of these cards (`null`: two more tricks) than another. */
  | { readonly type: 'balance'; readonly of: Cards | null }
  /** After every trick, the first trick's winner has more tricks than any other seat. */
  | { readonly type: 'stay-ahead' };

export function compares<Who extends Subject>(
  who: Who,
  relation: Comparison<Who>['relation'],
  rival: Comparison<Who>['rival'],
): Goal<Who> {
  return { type: 'compare', who, relation, rival };
}

export const balance = (of: Cards | null): Goal<never> => ({ type: 'balance', of });
export const staysAhead: Goal<never> = { type: 'stay-ahead' };

/** The trick counts that the seat's own is held against. */
function rivalCounts({ who, rival }: GoalOf<'compare'>, tally: Tally): number[] {
  if (typeof rival === 'number') return [tricksOf(tally, rival)];
  const others = seatsOf(tally)
    .filter((seat) => seat !== who)
    .map((seat) => tricksOf(tally, seat));
  return rival === 'each' ? others : [sum(others)];
}

/** Whether the comparison can hold, and whether it can fail, if the seat wins `gain` more tricks. */
function outlook(goal: GoalOf<'compare'>, tally: Tally, gain: number): { holds: boolean; fails: boolean } {
  const { who, relation, rival } = goal;
  if (rival === who) return { holds: relation === 'equal', fails: relation !== 'equal' };
  const own = tricksOf(tally, who) + gain;
  const low = { more: 0, fewer: own + 1, equal: own }[relation];
  const high = { more: own - 1, fewer: Infinity, equal: own }[relation];
  const rest = tally.left - gain;
  const counts = rivalCounts(goal, tally);

  // Tricks that a single rival does not win can go to a third seat.
  const room = typeof rival === 'number' ? Infinity : sum(counts.map((count) => high - count));
  const lacking = sum(counts.map((count) => Math.max(0, low - count)));
  const certain = rival === 'together' ? rest : 0;
  return {
    holds: counts.every((count) => count <= high) && lacking <= rest && rest <= room,
    fails: counts.some((count) => count + certain < low || count + rest > high),
  };
}

function judgeCompare(goal: GoalOf<'compare'>, tally: Tally): Verdict {
  const { who, relation, rival } = goal;
  const { least, most } = trickGain(tally, who);
  const outlooks = Array.from({ length: most - least + 1 }, (_, index) =>
    outlook(goal, tally, least + index),
  );
  if (outlooks.some(({ holds }) => holds)) return metIf(!outlooks.some(({ fails }) => fails));

  const need = message('need-comparison', { relation, rival: named(rival) });
  const won = tricksOf(tally, who);
  if (tally.left === 0) return failed(message('failed-trick-count', { who: named(who), count: won, need }));
  if (least === most)
    return failed(message('failed-comparison-at-quota', { seat: who, count: won + most, need }));
  return failed(message('failed-comparison', { seat: who, need }));
}

function judgeBalance({ of }: GoalOf<'balance'>, tally: Tally): Verdict {
  const counts = seatsOf(tally).map(() => 0);
  const spread = () => Math.max(...counts) - Math.min(...counts);
  for (const [index, winner] of tally.winners.entries()) {
    const gain = of ? (tally.tricks[index] ?? []).filter(({ card }) => includes(of, card)).length : 1;
    counts[winner] = (counts[winner] ?? 0) + gain;
    if (spread() < 2) continue;
    const behind = counts.indexOf(Math.min(...counts));
    const args = { seat: winner, count: spread(), other: behind };
    return failed(
      of
        ? message('failed-balance-cards', { ...args, of: kindsOf(of) })
        : message('failed-balance-tricks', args),
    );
  }
  const toCome = of && tally.left > 0 ? stillOut(tally, of).length : tally.left;
  return metIf(spread() + toCome < 2);
}

/** By how many tricks the first trick's winner is ahead of every other seat. */
function marginOf(tally: Tally): number {
  const [first] = tally.winners;
  if (first === undefined) return 0;
  const others = seatsOf(tally).filter((seat) => seat !== first);
  return tricksOf(tally, first) - Math.max(...others.map((seat) => tricksOf(tally, seat)));
}

function judgeStayAhead(tally: Tally): Verdict {
  const [first] = tally.winners;
  const counts = seatsOf(tally).map(() => 0);
  for (const winner of tally.winners) {
    counts[winner] = (counts[winner] ?? 0) + 1;
    if (first !== undefined && winner !== first && counts[winner] === counts[first]) {
      return failed(message('failed-stay-ahead', { seat: first, other: winner }));
    }
  }
  return metIf(marginOf(tally) > tally.left);
}

export const STANDING_RULES: RulesFor<StandingGoal<Seat>['type']> = {
  compare: {
    judge: judgeCompare,
    progress(goal, tally) {
      const counts = rivalCounts(goal, tally);
      const rival = goal.relation === 'fewer' ? Math.min(...counts) : Math.max(...counts);
      return [message('progress-comparison', { now: tricksOf(tally, goal.who), rival })];
    },
    describe: ({ who, relation, rival }) =>
      wins(who, message('need-comparison', { relation, rival: named(rival) })),
    demands: (goal) => ({ comparisons: [goal] }),
  },
  balance: {
    judge: judgeBalance,
    progress({ of }, tally) {
      if (!of) return [];
      const holders = seatsOf(tally).flatMap((seat) => {
        const now = cardsWon(tally, seat, of).length;
        return now > 0 ? [message('progress-holder', { seat, now })] : [];
      });
      return [message('progress-balance', { of: kindsOf(of), holders })];
    },
    describe: ({ of }) =>
      of ? message('goal-balance-cards', { of: kindsOf(of) }) : message('goal-balance-tricks'),
    demands: () => ({}),
  },
  'stay-ahead': {
    judge: (_, tally) => judgeStayAhead(tally),
    progress(_, tally) {
      const [seat] = tally.winners;
      const margin = marginOf(tally);
      return seat !== undefined && margin > 0 ? [message('progress-lead', { seat, margin })] : [];
    },
    describe: () => message('goal-stay-ahead'),
    demands: () => ({}),
  },
};
