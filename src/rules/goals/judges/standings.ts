import { message } from '../../../message.ts';
import type { Verdict } from '../facts.ts';
import { includes } from '../goal.ts';
import { kindsOf, named } from '../needs.ts';
import { seatsOf, stillOut, type Tally, trickGain, tricksOf } from '../tally.ts';
import { failed, type GoalOf, metIf } from './verdicts.ts';

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** The trick counts that the seat's own is held against. */
export function rivalCounts({ who, rival }: GoalOf<'compare'>, tally: Tally): number[] {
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

export function judgeCompare(goal: GoalOf<'compare'>, tally: Tally): Verdict {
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

export function judgeBalance({ of }: GoalOf<'balance'>, tally: Tally): Verdict {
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
export function marginOf(tally: Tally): number {
  const [first] = tally.winners;
  if (first === undefined) return 0;
  const others = seatsOf(tally).filter((seat) => seat !== first);
  return tricksOf(tally, first) - Math.max(...others.map((seat) => tricksOf(tally, seat)));
}

export function judgeStayAhead(tally: Tally): Verdict {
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
