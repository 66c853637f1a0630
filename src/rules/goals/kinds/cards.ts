// Goals about which cards a seat wins.

import { type Message, message } from '../../../message.ts';
import type { Colour } from '../../cards.ts';
import type { Seat } from '../../seats.ts';
import { oneOfEach, quota } from '../demands.ts';
import type { Verdict } from '../facts.ts';
import { type Cards, type Goal, includes, type Range } from '../goal.ts';
import { cardsNeeded, kindsOf, named, wins } from '../needs.ts';
import { suit } from '../selectors.ts';
import { cardGain, cardsWon, stillOut, type Tally, trickGain } from '../tally.ts';
import type { GoalOf, RulesFor, Subject } from './kind.ts';
import { failed, forcedTricks, metIf, outOfTricks } from './verdicts.ts';

export type CardGoal<Who> =
  /** The seat wins this many of these cards. */
  | { readonly type: 'cards'; readonly who: Who; readonly of: Cards; readonly count: Range }
  /** No other seat wins any of these cards. One left unplayed does no harm. */
  | { readonly type: 'sweep'; readonly who: Who; readonly of: Cards }
  /** The seat wins more of the first colour than of the second; or equally many, and at least one. */
  | {
      readonly type: 'colours';
      readonly who: Who;
      readonly relation: 'more' | 'equal';
      readonly colours: readonly [Colour, Colour];
    };

export function winsCards<Who extends Subject>(who: Who, of: Cards, count: Range): Goal<Who> {
  return { type: 'cards', who, of, count };
}

export function sweeps<Who extends Subject>(who: Who, of: Cards): Goal<Who> {
  return { type: 'sweep', who, of };
}

export function winsColours<Who extends Subject>(
  who: Who,
  first: Colour,
  relation: 'more' | 'equal',
  second: Colour,
): Goal<Who> {
  return { type: 'colours', who, relation, colours: [first, second] };
}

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

function judgeCards(goal: GoalOf<'cards'>, tally: Tally): Verdict {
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

function judgeSweep({ who, of }: GoalOf<'sweep'>, tally: Tally): Verdict {
  const lost = tally.taken.find(({ seat, card }) => seat !== who && includes(of, card));
  if (!lost) return metIf(tally.left === 0 || stillOut(tally, of).length === 0);
  return failed(message('failed-sweep', { seat: who, other: lost.seat, card: lost.card, of: kindsOf(of) }));
}

function judgeColours({ who, relation, colours }: GoalOf<'colours'>, tally: Tally): Verdict {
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

const wonSoFar = (tally: Tally, who: Seat, of: Cards): Message =>
  message('progress-won', { of: kindsOf(of), now: cardsWon(tally, who, of).length });

export const CARD_RULES: RulesFor<CardGoal<Seat>['type']> = {
  cards: {
    judge: judgeCards,
    progress({ who, of, count }, tally) {
      if (count.min === 0 || ('cards' in of && of.cards.length === 1)) return [];
      const score = { now: cardsWon(tally, who, of).length, aim: count.min };
      return [
        'cards' in of
          ? message('progress-cards', score)
          : message('progress-kinds', { ...score, of: kindsOf(of) }),
      ];
    },
    describe: ({ who, of, count }) => wins(who, cardsNeeded(of, count)),
    demands: ({ of, count }) => ({ quotas: [quota(of, count.min, count.max)] }),
  },
  sweep: {
    judge: judgeSweep,
    progress: ({ who, of }, tally) => [wonSoFar(tally, who, of)],
    describe: ({ who, of }) => message('goal-sweep', { who: named(who), of: kindsOf(of) }),
    demands: () => ({}),
  },
  colours: {
    judge: judgeColours,
    progress: ({ who, colours }, tally) => colours.map((colour) => wonSoFar(tally, who, suit(colour))),
    describe: ({ who, relation, colours: [first, second] }) =>
      message(relation === 'more' ? 'goal-more-of-colour' : 'goal-equal-colours', {
        who: named(who),
        first,
        second,
      }),
    demands: (goal) => ({
      colours: [goal],
      quotas: oneOfEach(goal.colours.slice(0, goal.relation === 'more' ? 1 : 2)),
    }),
  },
};
