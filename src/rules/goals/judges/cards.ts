import { message } from '../../../message.ts';
import type { Colour } from '../../cards.ts';
import type { Verdict } from '../facts.ts';
import { includes } from '../goal.ts';
import { cardsNeeded, kindsOf } from '../needs.ts';
import { cardGain, cardsWon, stillOut, type Tally, trickGain } from '../tally.ts';
import { failed, forcedTricks, type GoalOf, metIf, outOfTricks } from './verdicts.ts';

function tooMany({ who, of, count }: GoalOf<'cards'>, tally: Tally): Verdict {
  const won = cardsWon(tally, who, of);
  const [card] = won;
  const need = cardsNeeded(of, count);
  if (count.max !== 0 || !card)
    return failed(message('failed-too-many-cards', { seat: who, count: won.length, of: kindsOf(of), need }));
  return failed(
    'cards' in of
      ? message('failed-banned-card', { seat: who, card })
      : message('failed-banned-kind', { seat: who, card, need }),
  );
}

function tooFew({ who, of, count }: GoalOf<'cards'>, tally: Tally): Verdict {
  const out = stillOut(tally, of);
  const wanted = tally.deck.filter((card) => includes(of, card)).length;
  const lost = tally.taken.findLast(({ seat, card }) => seat !== who && includes(of, card));
  const need = cardsNeeded(of, count);
  if (lost && cardsWon(tally, who, of).length + out.length < count.min) {
    const loss = { seat: who, other: lost.seat, card: lost.card };
    if (wanted === 1) return failed(message('failed-task-card', loss));
    if (wanted === count.min) return failed(message('failed-needed-card', loss));
    return failed(message('failed-one-card-too-many', { ...loss, need }));
  }
  if (wanted > count.min || (tally.left > 0 && !('cards' in of))) return outOfTricks(tally, who, need);
  if (tally.left > 0) return outOfTricks(tally, who, message('need-each', { of: out }));
  return failed(message('failed-needed-unplayed', { seat: who, cards: out }));
}

export function judgeCards(goal: GoalOf<'cards'>, tally: Tally): Verdict {
  const { who, of } = goal;
  const { min, max = Infinity } = goal.count;
  const won = cardsWon(tally, who, of).length;
  const { least, most } = cardGain(tally, who, of);
  if (won > max) return tooMany(goal, tally);
  if (won + most < min) return tooFew(goal, tally);
  if (won + least > max)
    return forcedTricks(
      tally,
      who,
      message(max === 0 ? 'need-one' : 'need-too-many-cards', { of: kindsOf(of) }),
    );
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
    if (need > room) return outOfTricks(tally, who, message('need-more-cards', { count: need }));
  }
  return undefined;
}

export function judgeSweep({ who, of }: GoalOf<'sweep'>, tally: Tally): Verdict {
  const lost = tally.taken.find(({ seat, card }) => seat !== who && includes(of, card));
  if (!lost) return metIf(tally.left === 0 || stillOut(tally, of).length === 0);
  return failed(message('failed-sweep', { seat: who, other: lost.seat, card: lost.card, of: kindsOf(of) }));
}

export function judgeColours({ who, relation, colours }: GoalOf<'colours'>, tally: Tally): Verdict {
  const standing = (colour: Colour) => {
    const now = cardsWon(tally, who, { suits: [colour] }).length;
    return { suit: colour, now, best: now + cardGain(tally, who, { suits: [colour] }).most };
  };
  const first = standing(colours[0]);
  const second = standing(colours[1]);
  const stuck = (aim: 'more' | 'some' | 'equal') => {
    const counts = [first, second].map(({ suit, now }) => message('colour-count', { suit, count: now }));
    const args = { seat: who, counts, aim, first: first.suit, second: second.suit };
    if (tally.left === 0) return failed(message('failed-colours', args));
    return failed(
      message(trickGain(tally, who).most === 0 ? 'failed-colours-at-quota' : 'failed-colours-early', args),
    );
  };
  if (relation === 'more') {
    return first.best > second.now ? metIf(first.now > second.best) : stuck('more');
  }
  const level = Math.max(first.now, second.now, 1);
  if (Math.min(first.best, second.best) < level)
    return stuck(level > Math.max(first.now, second.now) ? 'some' : 'equal');
  return metIf([first, second].every(({ now, best }) => now === level && best === level));
}
