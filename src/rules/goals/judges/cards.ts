import type { Colour } from '../../cards.ts';
import type { Verdict } from '../facts.ts';
import { includes } from '../goal.ts';
import { cardGain, cardsWon, stillOut, type Tally, trickGain } from '../tally.ts';
import { blank, numbered, oneOf, pluralOf, someCards, spelled, suitWord } from '../wording.ts';
import { failed, forcedTricks, type GoalOf, metIf, outOfTricks } from './verdicts.ts';

function tooMany({ who, of, count }: GoalOf<'cards'>, tally: Tally): Verdict {
  const won = cardsWon(tally, who, of);
  const [first] = won;
  const what = count.max === 0 && first ? blank(first) : `${spelled(won.length)} ${pluralOf(of, 'or')}`;
  if (count.max === 0 && 'cards' in of) return failed(`${blank(who)} won ${what}, but had to avoid it`);
  return failed(`${blank(who)} won ${what}, but had to win ${someCards(of, count)}`);
}

function tooFew({ who, of, count }: GoalOf<'cards'>, tally: Tally): Verdict {
  const out = stillOut(tally, of);
  const wanted = tally.deck.filter((card) => includes(of, card)).length;
  const lost = tally.taken.findLast(({ seat, card }) => seat !== who && includes(of, card));
  const need = someCards(of, count);
  if (lost && cardsWon(tally, who, of).length + out.length < count.min) {
    const loss = `${blank(lost.seat)} won ${blank(lost.card)}`;
    if (wanted === 1) return failed(`${loss}, which was ${blank(who)}'s task`);
    if (wanted === count.min) return failed(`${loss}, which ${blank(who)} needed`);
    return failed(`${loss}, so ${blank(who)} can no longer win ${need}`);
  }
  if (wanted > count.min || (tally.left > 0 && !('cards' in of))) return outOfTricks(tally, who, need);
  const missing = pluralOf({ cards: out });
  if (tally.left > 0) return outOfTricks(tally, who, missing);
  return failed(`${missing}, which ${blank(who)} needed, was never played`);
}

export function judgeCards(goal: GoalOf<'cards'>, tally: Tally): Verdict {
  const { who, of } = goal;
  const { min, max = Infinity } = goal.count;
  const won = cardsWon(tally, who, of).length;
  const { least, most } = cardGain(tally, who, of);
  if (won > max) return tooMany(goal, tally);
  if (won + most < min) return tooFew(goal, tally);
  if (won + least > max) return forcedTricks(tally, who, max === 0 ? oneOf(of) : `too many ${pluralOf(of)}`);
  return metIf(won >= min && won + most <= max);
}

/** A seat's needs for cards of different kinds may each fit in its remaining tricks, and yet not all together. */
export function judgeCapacity(goals: readonly GoalOf<'cards'>[], tally: Tally): Verdict | undefined {
  for (const who of new Set(goals.map((goal) => goal.who))) {
    const room = trickGain(tally, who).most * tally.seats;
    const own = goals.filter((goal) => goal.who === who && goal.count.min > 0);
    if (own.length < 2 || own.reduce((sum, { count }) => sum + count.min, 0) <= room) continue;
    const pools = own.flatMap(({ of }) => stillOut(tally, of));
    if (new Set(pools).size < pools.length) continue;
    const need = own.reduce(
      (sum, { of, count }) => sum + Math.max(0, count.min - cardsWon(tally, who, of).length),
      0,
    );
    if (need > room) return outOfTricks(tally, who, numbered(need, 'more card'));
  }
  return undefined;
}

export function judgeSweep({ who, of }: GoalOf<'sweep'>, tally: Tally): Verdict {
  const lost = tally.taken.find(({ seat, card }) => seat !== who && includes(of, card));
  if (!lost) return metIf(tally.left === 0 || stillOut(tally, of).length === 0);
  return failed(
    `${blank(lost.seat)} won ${blank(lost.card)}, but ${blank(who)} had to win all the ${pluralOf(of)}`,
  );
}

export function judgeColours({ who, relation, colours }: GoalOf<'colours'>, tally: Tally): Verdict {
  const standing = (colour: Colour) => {
    const now = cardsWon(tally, who, { suits: [colour] }).length;
    return { word: suitWord(colour), now, best: now + cardGain(tally, who, { suits: [colour] }).most };
  };
  const first = standing(colours[0]);
  const second = standing(colours[1]);
  const stuck = (aim: string) => {
    const score = `${numbered(first.now, first.word)} and ${numbered(second.now, second.word)}`;
    if (tally.left === 0) return failed(`${blank(who)} won ${score}, but had to win ${aim}`);
    const spent = trickGain(tally, who).most === 0 ? ', and no trick to spare' : '';
    return failed(`with ${score}${spent}, ${blank(who)} can no longer end with ${aim}`);
  };
  if (relation === 'more') {
    return first.best > second.now
      ? metIf(first.now > second.best)
      : stuck(`more ${first.word}s than ${second.word}s`);
  }
  const level = Math.max(first.now, second.now, 1);
  if (Math.min(first.best, second.best) < level)
    return stuck(level > Math.max(first.now, second.now) ? 'at least one of each' : 'equally many of each');
  return metIf([first, second].every(({ now, best }) => now === level && best === level));
}
