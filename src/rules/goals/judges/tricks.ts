import type { Phrase } from '../../phrase.ts';
import type { Seat } from '../../seats.ts';
import { type Trick, winningPlay } from '../../trick.ts';
import { lengthOf, type Verdict } from '../facts.ts';
import { includes, type TrickNumber } from '../goal.ts';
import { fits, possibleWinners } from '../patterns.ts';
import { runsOf, type Tally, trickGain } from '../tally.ts';
import { blank, likeness, numbered, oneOf, someTricks, someTurns, tricksLike } from '../wording.ts';
import { failed, forcedTricks, type GoalOf, metIf, outOfTricks } from './verdicts.ts';

/** The finished tricks that count toward the goal. */
export const countedTricks = ({ who, like }: GoalOf<'tricks'>, { tricks, winners }: Tally): Trick[] =>
  tricks.filter((trick, index) => (who === null || winners[index] === who) && (!like || fits(like, trick)));

const nameOf = (who: Seat | null): Phrase => (who === null ? 'the crew' : blank(who));

function tooMany({ who, count, like }: GoalOf<'tricks'>, counted: readonly Trick[]): Verdict {
  const [first] = counted;
  if (first && like?.using && count.max === 0) {
    const { seat, card } = winningPlay(first);
    const ban = who === null ? 'no trick may be won by' : 'was not allowed to win with';
    return failed(`${blank(seat)} won a trick using ${blank(card)}, but ${ban} ${oneOf(like.using)}`);
  }
  const won = counted.length === 1 ? 'a trick' : numbered(counted.length, 'trick');
  const aim = count.max === 0 ? 'none' : someTricks(count).replace(/ tricks?$/, '');
  return failed(`${nameOf(who)} won ${won}${likeness(like)}, but had to win ${aim}`);
}

function tooFew({ who, count, like }: GoalOf<'tricks'>, won: number, tally: Tally): Verdict {
  const need = tricksLike(count, like);
  if (tally.left === 0 && !like)
    return failed(`${nameOf(who)} won ${numbered(won, 'trick')}, but had to win ${need}`);
  if (who !== null) return outOfTricks(tally, who, need);
  return failed(tally.left > 0 ? `too few tricks are left to win ${need}` : `the crew did not win ${need}`);
}

function outOfCards({ who, count, like }: GoalOf<'tricks'>, tally: Tally): Verdict {
  const wanted = like?.capturing;
  const lost = wanted && 'cards' in wanted && tally.taken.findLast(({ card }) => includes(wanted, card));
  if (lost && like.using && !tally.out.some((card) => includes(wanted, card))) {
    const aim = lost.seat === who ? 'not' : `${nameOf(who)} had to win it`;
    return failed(`${blank(lost.seat)} won ${blank(lost.card)}, but ${aim} using ${oneOf(like.using)}`);
  }
  return failed(`with the cards that are left, ${nameOf(who)} cannot win ${tricksLike(count, like)}`);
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
  if (!like && who !== null && won + least > max) return forcedTricks(tally, who, 'too many');
  return metIf(won >= min && won + Math.min(most, possible) <= max);
}

export function judgeTurns({ who, wins, loses }: GoalOf<'turns'>, tally: Tally): Verdict {
  const length = lengthOf(tally);
  const names = (turns: readonly TrickNumber[], turn: number) =>
    turns.includes(turn) || (turn === length && turns.includes('last'));
  const mustWin = (turn: number) => names(wins, turn);
  const mustLose = (turn: number) => (loses === 'others' ? !mustWin(turn) : names(loses, turn));
  const inWords = (turns: number[]) => someTurns(turns.map((turn) => (turn === length ? 'last' : turn)));

  for (const [index, winner] of tally.winners.entries()) {
    const turn = index + 1;
    if (winner !== who && mustWin(turn)) {
      return failed(`${blank(winner)} won ${inWords([turn])}, which ${blank(who)} had to win`);
    }
    if (winner === who && mustLose(turn)) {
      const aim = loses === 'others' ? `only ${someTurns(wins)}` : `none of ${someTurns(loses)}`;
      return failed(`${blank(who)} won ${inWords([turn])}, but had to win ${aim}`);
    }
  }

  const coming = Array.from({ length: tally.left }, (_, index) => tally.tricks.length + index + 1);
  const toWin = coming.filter(mustWin);
  const toLose = coming.filter(mustLose);
  const { least, most } = trickGain(tally, who);
  if (toWin.length > most) return outOfTricks(tally, who, inWords(toWin));
  if (least > tally.left - toLose.length) return forcedTricks(tally, who, 'one that is not allowed');
  return metIf(toWin.length + toLose.length === 0);
}

export function judgeRun({ who, length }: GoalOf<'run'>, tally: Tally): Verdict {
  const { min, max = Infinity } = length;
  const { longest, current } = runsOf(tally, who);
  const { least, most } = trickGain(tally, who);
  const inARow = (count: number) => `${numbered(count, 'trick')} in a row`;
  if (longest > max) return failed(`${blank(who)} won ${inARow(longest)}, which was not allowed`);

  const best = Math.max(longest, current + most);
  if (best < min) {
    const broken = current === 0 && tally.winners.at(-2) === who;
    const breaker = tally.winners.at(-1);
    if (!broken || breaker === undefined) return outOfTricks(tally, who, inARow(min));
    return failed(`${blank(breaker)} broke the run, so ${blank(who)} can no longer win ${inARow(min)}`);
  }
  const gaps = Math.floor((tally.left + current) / (max + 1));
  if (least > tally.left - gaps) return forcedTricks(tally, who, inARow(max + 1));
  return metIf(longest >= min && best <= max);
}
