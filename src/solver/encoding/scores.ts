import { beats, type Card, type Cards, includes, type Seat } from '../../rules/index.ts';
import type { Count } from '../sat/formula.ts';
import { FALSE, type Literal, not } from '../sat/literal.ts';
import { type EncodedTrick, type Encoding, slotOf } from './encoding.ts';

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** The ways for the seat to win a trick that holds this card. */
function captors(encodedTrick: EncodedTrick, seat: Seat, card: Card): Literal[] {
  const slot = slotOf(encodedTrick, card);
  if (slot.seat === seat) return [slot.wins];
  return [...encodedTrick.slots.values()]
    .filter((own) => own.seat === seat && !beats(card, own.card))
    .map(({ wins }) => wins);
}

/** What the seats win. Each quantity is encoded when a goal first asks for it, and shared from then on. */
export class Scores {
  readonly encoding: Encoding;
  private readonly takers = new Map<Card, Map<Seat, Literal>>();
  private readonly trickCounts = new Map<Seat, Count[]>();

  constructor(encoding: Encoding) {
    this.encoding = encoding;
  }

  /** Whether any goal has asked for a trick count. */
  get countsTricks(): boolean {
    return this.trickCounts.size > 0;
  }

  cardsOf(cards: Cards): Card[] {
    return this.encoding.hands.flat().filter((card) => includes(cards, card));
  }

  isPlayed(card: Card): Literal {
    return slotOf(this.encoding.encodedTricks.at(-1), card).gone;
  }

  /** The seat wins the trick that holds this card. */
  takes(seat: Seat, card: Card): Literal {
    const { formula, encodedTricks } = this.encoding;
    const takers = remembered(this.takers, card, () => new Map<Seat, Literal>());
    return remembered(takers, seat, () => {
      const takes = formula.variable();
      formula.require([not(takes), this.isPlayed(card)]);
      for (const other of takers.values()) formula.require([not(takes), not(other)]);
      for (const encodedTrick of encodedTricks) {
        const { played } = slotOf(encodedTrick, card);
        const wins = encodedTrick.winner[seat] ?? FALSE;
        formula.require([not(played), not(takes), wins]);
        formula.require([not(played), takes, not(wins)]);
        // Implied, but it says at once which of the seat's cards the task will use up.
        formula.require([not(played), not(takes), ...captors(encodedTrick, seat, card)]);
      }
      return takes;
    });
  }

  /** The seat's trick count after each trick. */
  tricksSoFar(seat: Seat): readonly Count[] {
    return remembered(this.trickCounts, seat, () => {
      const { formula, encodedTricks } = this.encoding;
      const counts: Count[] = [];
      for (const { winner } of encodedTricks)
        counts.push(formula.add(counts.at(-1) ?? [], [winner[seat] ?? FALSE]));
      return counts;
    });
  }

  tricks(seat: Seat): Count {
    return this.tricksSoFar(seat).at(-1) ?? [];
  }
}
