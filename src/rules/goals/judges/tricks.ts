import { message } from '../../../message.ts';
import { type Trick, winningPlay } from '../../trick.ts';
import { lengthOf, type Verdict } from '../facts.ts';
import { includes, type TrickNumber } from '../goal.ts';
import { kindsOf, likeness, named, quantity, tricksNeeded, turnsNeeded } from '../needs.ts';
import { fits, possibleWinners } from '../patterns.ts';
import { runsOf, type Tally, trickGain } from '../tally.ts';
import { failed, forcedTricks, type GoalOf, metIf, outOfTricks } from './verdicts.ts';

/** The finished tricks that count toward the goal. */
export const countedTricks = ({ who, like }: GoalOf<'tricks'>, { tricks, winners }: Tally): Trick[] =>
  tricks.filter((trick, index) => (who === null || winners[index] === who) && (!like || fits(like, trick)));

function tooMany({ who, count, like }: GoalOf<'tricks'>, counted: readonly Trick[]): Verdict {
  const [first] = counted;
  if (first && like?.using && count.max === 0) {
    const args = { ...winningPlay(first), of: kindsOf(like.using) };
    return failed(message(who === null ? 'failed-crew-won-using' : 'failed-won-using', args));
  }
  return failed(
    message('failed-too-many-tricks', {
      who: named(who),
      count: counted.length,
      like: likeness(like),
      ...quantity(count),
    }),
  );
}

function tooFew({ who, count, like }: GoalOf<'tricks'>, won: number, tally: Tally): Verdict {
  const need = tricksNeeded(count, like);
  if (tally.left === 0 && !like)
    return failed(message('failed-trick-count', { who: named(who), count: won, need }));
  if (who !== null) return outOfTricks(tally, who, need);
  return failed(
    tally.left > 0
      ? message('failed-too-few-for-crew', { need })
      : message('failed-not-won', { who: named(who), need }),
  );
}

function outOfCards({ who, count, like }: GoalOf<'tricks'>, tally: Tally): Verdict {
  const wanted = like?.capturing;
  const lost = wanted && 'cards' in wanted && tally.taken.findLast(({ card }) => includes(wanted, card));
  if (lost && like.using && !tally.out.some((card) => includes(wanted, card))) {
    const args = { card: lost.card, of: kindsOf(like.using) };
    if (lost.seat === who) return failed(message('failed-capture-own', { ...args, seat: who }));
    return failed(message('failed-capture', { ...args, other: lost.seat, who: named(who) }));
  }
  return failed(message('failed-out-of-cards', { who: named(who), need: tricksNeeded(count, like) }));
}

export function judgeTricks(goal: GoalOf<'tricks'>, tally: Tally): Verdict {
  const { who, like } = goal;
  const { min, max = Infinity } = goal.count;
  const counted = countedTricks(goal, tally);
  const won = counted.length;
  if (won > max) return tooMany(goal, counted);
  if (won >= min && max === Infinity) return metIf(true);

  const { least, most } = trickGain(tally, who);
  const enough = max === Infinity ? min - won : max - won + 1;
  const possible = like ? possibleWinners(like, tally.out, tally.seats, enough) : Infinity;
  if (won + possible < min && tally.left > 0) return outOfCards(goal, tally);
  if (won + most < min) return tooFew(goal, won, tally);
  if (!like && who !== null && won + least > max)
    return forcedTricks(tally, who, message('need-too-many-tricks'));
  return metIf(won >= min && won + Math.min(most, possible) <= max);
}

export function judgeTurns({ who, wins, loses }: GoalOf<'turns'>, tally: Tally): Verdict {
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

export function judgeRun({ who, length }: GoalOf<'run'>, tally: Tally): Verdict {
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
