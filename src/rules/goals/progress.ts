import { isTrump, rankOf } from '../cards.ts';
import type { Phrase } from '../phrase.ts';
import { winningPlay } from '../trick.ts';
import { type Facts, lengthOf } from './facts.ts';
import type { Goal } from './goal.ts';
import { verdictOn } from './judge.ts';
import { marginOf, rivalCounts } from './judges/standings.ts';
import { countedTricks } from './judges/tricks.ts';
import { cardsWon, runsOf, seatsOf, type Tally, tallyOf, tricksOf } from './tally.ts';
import { blank, pluralOf, suitWord } from './wording.ts';

const score = (label: Phrase, now: number, aim: number): Phrase[] => [`${label}: ${now} of ${aim}`];

function notes(goal: Goal, tally: Tally): Phrase[] {
  switch (goal.type) {
    case 'cards': {
      const { who, of, count } = goal;
      if (count.min === 0 || ('cards' in of && of.cards.length === 1)) return [];
      return score('cards' in of ? 'cards' : pluralOf(of), cardsWon(tally, who, of).length, count.min);
    }
    case 'sweep':
      return [`${pluralOf(goal.of)}: ${cardsWon(tally, goal.who, goal.of).length}`];
    case 'colours':
      return goal.colours.map(
        (colour) => `${suitWord(colour)}s: ${cardsWon(tally, goal.who, { suits: [colour] }).length}`,
      );
    case 'tricks':
      return goal.count.min > (goal.like ? 1 : 0)
        ? score('tricks', countedTricks(goal, tally).length, goal.count.min)
        : [];
    case 'turns': {
      const winners = goal.wins.map((turn) => tally.winners[(turn === 'last' ? lengthOf(tally) : turn) - 1]);
      const won = winners.filter((winner) => winner === goal.who).length;
      return winners.length > 1 ? score('won so far', won, winners.length) : [];
    }
    case 'run': {
      const { longest, current } = runsOf(tally, goal.who);
      const { min } = goal.length;
      return min > 0 ? score('in a row', longest >= min ? min : current, min) : [];
    }
    case 'compare': {
      const counts = rivalCounts(goal, tally);
      const closest = goal.relation === 'fewer' ? Math.min(...counts) : Math.max(...counts);
      return [`tricks: ${tricksOf(tally, goal.who)} against ${closest}`];
    }
    case 'trumps-win': {
      const winners = tally.tricks.map((trick) => winningPlay(trick).card).filter(isTrump);
      return [`{trump}s won: ${winners.map(rankOf).join(', ') || 'none'}`];
    }
    case 'balance': {
      const { of } = goal;
      if (!of) return [];
      const holders = seatsOf(tally).flatMap((seat) => {
        const won = cardsWon(tally, seat, of).length;
        return won > 0 ? [`${blank(seat)} has ${won}`] : [];
      });
      return [`${pluralOf(of)}: ${holders.join(', ') || 'none won'}`];
    }
    case 'stay-ahead': {
      const [first] = tally.winners;
      return first !== undefined && marginOf(tally) > 0
        ? [`${blank(first)} leads by ${marginOf(tally)}`]
        : [];
    }
    case 'all': {
      const { goals } = goal;
      // Only the task of one card in each colour has more parts.
      if (goals.length <= 2) return goals.flatMap((part) => notes(part, tally));
      return score(
        'colours',
        goals.filter((part) => verdictOn(part, tally).status === 'met').length,
        goals.length,
      );
    }
    case 'any': {
      const held = (part: Goal) => (part.type === 'cards' ? cardsWon(tally, part.who, part.of).length : 0);
      const ways = goal.goals.filter((part) => verdictOn(part, tally).status !== 'failed' && held(part) > 0);
      const [nearest] = ways.toSorted((a, b) => held(b) - held(a));
      return nearest ? notes(nearest, tally) : [];
    }
    case 'never-lead':
    case 'finale':
    case 'order':
      return [];
  }
}

/** How far the goal has got, in a few words; null where its status says it all. */
export function progress(goal: Goal, facts: Facts): Phrase | null {
  return [...new Set(notes(goal, tallyOf(facts)))].join(', ') || null;
}
