import { distinct, type Message, type MessageId, message } from '../../message.ts';
import { isTrump, rankOf } from '../cards.ts';
import { winningPlay } from '../trick.ts';
import { type Facts, lengthOf } from './facts.ts';
import type { Goal } from './goal.ts';
import { verdictOn } from './judge.ts';
import { marginOf, rivalCounts } from './judges/standings.ts';
import { countedTricks } from './judges/tricks.ts';
import { kindsOf } from './needs.ts';
import { cardsWon, runsOf, seatsOf, type Tally, tallyOf, tricksOf } from './tally.ts';

function notes(goal: Goal, tally: Tally): Message[] {
  switch (goal.type) {
    case 'cards': {
      const { who, of, count } = goal;
      if (count.min === 0 || ('cards' in of && of.cards.length === 1)) return [];
      const score = { now: cardsWon(tally, who, of).length, aim: count.min };
      return [
        'cards' in of
          ? message('progress-cards', score)
          : message('progress-kinds', { ...score, of: kindsOf(of) }),
      ];
    }
    case 'sweep':
      return [
        message('progress-won', { of: kindsOf(goal.of), now: cardsWon(tally, goal.who, goal.of).length }),
      ];
    case 'colours':
      return goal.colours.map((colour) =>
        message('progress-won', { of: [colour], now: cardsWon(tally, goal.who, { suits: [colour] }).length }),
      );
    case 'tricks':
      return goal.count.min > (goal.like ? 1 : 0)
        ? [message('progress-tricks', { now: countedTricks(goal, tally).length, aim: goal.count.min })]
        : [];
    case 'turns': {
      const winners = goal.wins.map((turn) => tally.winners[(turn === 'last' ? lengthOf(tally) : turn) - 1]);
      const won = winners.filter((winner) => winner === goal.who).length;
      return winners.length > 1 ? [message('progress-turns', { now: won, aim: winners.length })] : [];
    }
    case 'run': {
      const { longest, current } = runsOf(tally, goal.who);
      const { min } = goal.length;
      return min > 0 ? [message('progress-run', { now: longest >= min ? min : current, aim: min })] : [];
    }
    case 'compare': {
      const counts = rivalCounts(goal, tally);
      const closest = goal.relation === 'fewer' ? Math.min(...counts) : Math.max(...counts);
      return [message('progress-comparison', { now: tricksOf(tally, goal.who), rival: closest })];
    }
    case 'trumps-win': {
      const winners = tally.tricks.map((trick) => winningPlay(trick).card).filter(isTrump);
      return [message('progress-trumps', { ranks: winners.map(rankOf) })];
    }
    case 'balance': {
      const { of } = goal;
      if (!of) return [];
      const holders = seatsOf(tally).flatMap((seat) => {
        const won = cardsWon(tally, seat, of).length;
        return won > 0 ? [message('progress-holder', { seat, now: won })] : [];
      });
      return [message('progress-balance', { of: kindsOf(of), holders })];
    }
    case 'stay-ahead': {
      const [first] = tally.winners;
      return first !== undefined && marginOf(tally) > 0
        ? [message('progress-lead', { seat: first, margin: marginOf(tally) })]
        : [];
    }
    case 'all': {
      const { goals } = goal;
      // Only the task of one card in each colour has more parts.
      if (goals.length <= 2) return goals.flatMap((part) => notes(part, tally));
      const now = goals.filter((part) => verdictOn(part, tally).status === 'met').length;
      return [message('progress-colours', { now, aim: goals.length })];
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
export function progress(goal: Goal, facts: Facts): Message | null {
  const all = distinct(notes(goal, tallyOf(facts)));
  return all.length > 1 ? message('progress-several', { notes: all }) : (all[0] ?? null);
}

/** The same in figures alone, such as "2/5". */
export function shortProgress({ id, args }: Message): Message {
  const notes = id === 'progress-several' && (args?.notes as readonly Message[]);
  return notes
    ? message('progress-several', { notes: notes.map(shortProgress) })
    : { id: `${id}.short` as MessageId, args };
}
