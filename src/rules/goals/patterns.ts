import { type Card, type Colour, isTrump, rankOf, suitOf } from '../cards.ts';
import { beats, type Trick, winningPlay } from '../trick.ts';
import { includes, type Range, type TrickPattern } from './goal.ts';

export const within = ({ min, max = Infinity }: Range, value: number): boolean =>
  value >= min && value <= max;

const ofColour = (cards: readonly Card[], colour: Colour): number =>
  cards.filter((card) => suitOf(card) === colour).length;

export function fits({ using, capturing, only, sum, matching }: TrickPattern, trick: Trick): boolean {
  const winner = winningPlay(trick).card;
  const cards = trick.map(({ card }) => card);
  if (using && !includes(using, winner)) return false;
  if (capturing && !cards.some((card) => card !== winner && includes(capturing, card))) return false;
  if (only && !cards.every((card) => includes(only, card))) return false;
  if (
    sum &&
    (cards.some(isTrump) ||
      !within(
        sum,
        cards.reduce((total, card) => total + rankOf(card), 0),
      ))
  )
    return false;
  if (!matching) return true;
  const pairs = ofColour(cards, matching[0]);
  return pairs > 0 && pairs === ofColour(cards, matching[1]);
}

/** Every total that `size` of these cards can make. */
function totals(cards: readonly Card[], size: number): number[] {
  const bySize = Array.from({ length: size + 1 }, (_, count) => new Set(count === 0 ? [0] : []));
  for (const card of cards) {
    for (let count = size; count > 0; count--) {
      for (const total of bySize[count - 1] ?? []) bySize[count]?.add(total + rankOf(card));
    }
  }
  return [...(bySize[size] ?? [])];
}

function canMatch(
  [first, second]: readonly [Colour, Colour],
  winner: Card,
  beaten: readonly Card[],
  seats: number,
): boolean {
  const cards = [winner, ...beaten];
  const [firsts, seconds] = [ofColour(cards, first), ofColour(cards, second)];
  const fillers = cards.length - firsts - seconds;
  const leastFillers = suitOf(winner) === first || suitOf(winner) === second ? 0 : 1;
  const pairs = Math.min(firsts, seconds, Math.floor((seats - leastFillers) / 2));
  return pairs > 0 && pairs * 2 + fillers >= seats;
}

/**
 * How many of the cards could each win a trick that fits, counting no further than `enough`. No more
 * such tricks can be made, since each has a winning card of its own.
 */
export function possibleWinners(
  like: TrickPattern,
  out: readonly Card[],
  seats: number,
  enough: number,
): number {
  const { using, capturing, only, sum, matching } = like;
  const usable = out.filter((card) => (!only || includes(only, card)) && !(sum && isTrump(card)));
  const canWin = (winner: Card): boolean => {
    if (using && !includes(using, winner)) return false;
    const beaten = usable.filter((card) => card !== winner && !beats(card, winner));
    return (
      beaten.length >= seats - 1 &&
      (!capturing || beaten.some((card) => includes(capturing, card))) &&
      (!matching || canMatch(matching, winner, beaten, seats)) &&
      (!sum || totals(beaten, seats - 1).some((total) => within(sum, total + rankOf(winner))))
    );
  };
  let found = 0;
  for (const card of usable) {
    if (found >= enough) break;
    if (canWin(card)) found++;
  }
  return found;
}
