import { type Message, message } from '../../../message.ts';
import type { Seat } from '../../seats.ts';
import { lengthOf, type Verdict } from '../facts.ts';
import type { Goal, Range, TrickNumber } from '../goal.ts';
import { named, quantity, turnsNeeded, wins } from '../needs.ts';
import { withRuns, withTurns } from '../schedules.ts';
import { runsOf, type Tally, trickGain } from '../tally.ts';
import type { Described, GoalOf, RulesFor, Subject } from './kind.ts';
import { failed, forcedTricks, metIf, outOfTricks } from './verdicts.ts';

export type TurnGoal<Who> =
  /** The seat wins each of `wins`, and none of `loses`. */
  | {
      readonly type: 'turns';
      readonly who: Who;
      readonly wins: readonly TrickNumber[];
      readonly loses: readonly TrickNumber[] | 'others';
    }
  /** The seat's longest run of tricks in a row has this length. */
  | { readonly type: 'run'; readonly who: Who; readonly length: Range };

export function winsTurns<Who extends Subject>(who: Who, ...wins: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins, loses: [] };
}

export function winsOnly<Who extends Subject>(who: Who, ...wins: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins, loses: 'others' };
}

export function losesTurns<Who extends Subject>(who: Who, ...loses: TrickNumber[]): Goal<Who> {
  return { type: 'turns', who, wins: [], loses };
}

export function longestRun<Who extends Subject>(who: Who, length: Range): Goal<Who> {
  return { type: 'run', who, length };
}

function judgeTurns({ who, wins, loses }: GoalOf<'turns'>, tally: Tally): Verdict {
  const length = lengthOf(tally);
  const names = (turns: readonly TrickNumber[], turn: number) =>
    turns.includes(turn) || (turn === length && turns.includes('last'));
  const mustWin = (turn: number) => names(wins, turn);
  const mustLose = (turn: number) => (loses === 'others' ? !mustWin(turn) : names(loses, turn));
  const needed = (turns: number[]) => turnsNeeded(turns.map((turn) => (turn === length ? 'last' : turn)));

  for (const [index, winner] of tally.winners.entries()) {
    const turn = index + 1;
    if (winner !== who && mustWin(turn)) {
      return failed(message('failed-lost-trick', { seat: who, other: winner, trick: needed([turn]) }));
    }
    if (winner === who && mustLose(turn)) {
      const args = { seat: who, trick: needed([turn]) };
      if (loses === 'others')
        return failed(message('failed-extra-trick', { ...args, need: turnsNeeded(wins) }));
      return failed(message('failed-banned-trick', { ...args, banned: turnsNeeded(loses) }));
    }
  }

  const coming = Array.from({ length: tally.left }, (_, index) => tally.tricks.length + index + 1);
  const toWin = coming.filter(mustWin);
  const toLose = coming.filter(mustLose);
  const { least, most } = trickGain(tally, who);
  if (toWin.length > most) return outOfTricks(tally, who, needed(toWin));
  if (least > tally.left - toLose.length) return forcedTricks(tally, who, message('need-forbidden-trick'));
  return metIf(toWin.length + toLose.length === 0);
}

function judgeRun({ who, length }: GoalOf<'run'>, tally: Tally): Verdict {
  const { min, max = Infinity } = length;
  const { longest, current } = runsOf(tally, who);
  const { least, most } = trickGain(tally, who);
  const inARow = (count: number) => message('need-run', { count });
  if (longest > max) return failed(message('failed-long-run', { seat: who, count: longest }));

  const best = Math.max(longest, current + most);
  if (best < min) {
    const broken = current === 0 && tally.winners.at(-2) === who;
    const breaker = tally.winners.at(-1);
    if (!broken || breaker === undefined) return outOfTricks(tally, who, inARow(min));
    return failed(message('failed-broken-run', { seat: who, other: breaker, count: min }));
  }
  const gaps = Math.floor((tally.left + current) / (max + 1));
  if (least > tally.left - gaps) return forcedTricks(tally, who, inARow(max + 1));
  return metIf(longest >= min && best <= max);
}

function describeTurns(goal: Described<'turns'>): Message {
  const [who, need] = [named(goal.who), turnsNeeded(goal.wins)];
  const mustWin = goal.wins.length > 0;
  if (goal.loses === 'others')
    return mustWin ? message('goal-wins-only', { who, need }) : message('goal-no-trick', { who });
  if (goal.loses.length === 0) return wins(goal.who, need);
  const ban = { who, banned: turnsNeeded(goal.loses), count: goal.loses.length };
  return mustWin ? message('goal-wins-and-loses', { ...ban, need }) : message('goal-loses', ban);
}

function describeRun({ who, length }: Described<'run'>): Message {
  if (length.max === undefined) return wins(who, message('need-run', { count: length.min }));
  if (length.min > 0) return message('goal-longest-run', { who: named(who), ...quantity(length) });
  return message('goal-never-wins', {
    who: named(who),
    need: message('need-run', { count: length.max + 1 }),
  });
}

export const TURN_RULES: RulesFor<TurnGoal<Seat>['type']> = {
  turns: {
    judge: judgeTurns,
    progress(goal, tally) {
      const winners = goal.wins.map((turn) => tally.winners[(turn === 'last' ? lengthOf(tally) : turn) - 1]);
      const now = winners.filter((winner) => winner === goal.who).length;
      return winners.length > 1 ? [message('progress-turns', { now, aim: winners.length })] : [];
    },
    describe: describeTurns,
    demands: (goal, { length }) => ({ schedules: withTurns(goal, length) }),
  },
  run: {
    judge: judgeRun,
    progress({ who, length: { min } }, tally) {
      const { longest, current } = runsOf(tally, who);
      return min > 0 ? [message('progress-run', { now: longest >= min ? min : current, aim: min })] : [];
    },
    describe: describeRun,
    demands: (goal, { length }) => ({ schedules: withRuns(goal.length, length) }),
  },
};
