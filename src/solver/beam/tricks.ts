import {
  type BitPosition,
  bitOf,
  type Code,
  codeOf,
  has,
  SUIT_COUNT,
  suitIn,
  TRUMP_SUIT,
} from './bit-position.ts';

/** Called for each trick, with the cards that it leaves. The arrays are reused, so copy what you keep. */
export type Visitor = (cards: readonly Code[], winner: number, live: readonly number[]) => void;

/** What each seat could play, by seat and then suit. Of cards that are as good as each other, only the lowest. */
function playable({ hands, stacks, wanted }: BitPosition, live: readonly number[]): number[] {
  const faceUp = [...live];
  const distinct = [...wanted];
  for (const [top, beneath] of stacks) {
    if (!has(live, top)) continue;
    faceUp[suitIn(beneath)] = (faceUp[suitIn(beneath)] ?? 0) & ~bitOf(beneath);
    distinct[suitIn(top)] = (distinct[suitIn(top)] ?? 0) | bitOf(top);
  }
  return hands.map((hand, index) => {
    const suit = index % SUIT_COUNT;
    const own = hand & (faceUp[suit] ?? 0);
    const plain = own & ~(distinct[suit] ?? 0);
    const gone = ~(live[suit] ?? 0);
    // Adding carries each plain card up over the played ones, onto its neighbour.
    const neighbours = ((plain << 1) + gone) & ~gone;
    return own & ~(plain & neighbours);
  });
}

function isInOrder({ cardTasks }: BitPosition, cards: readonly Code[], live: readonly number[]): boolean {
  for (const { code, after } of cardTasks) {
    if (after.length > 0 && cards.includes(code) && after.some((early) => has(live, early))) return false;
  }
  return true;
}

const ANYONE = -1;
const NOBODY = -2;

/** Who must win the trick once this card is in it, if so far `owner` must. */
function ownerWith({ cardTasks }: BitPosition, card: Code, owner: number): number {
  let must = owner;
  for (const cardTask of cardTasks) {
    if (cardTask.code === card) must = must === ANYONE || must === cardTask.owner ? cardTask.owner : NOBODY;
  }
  return must;
}

/** Visits every trick that spoils no task. From the starting position, it finishes the trick under way. */
export function forEachTrick(
  bits: BitPosition,
  before: readonly number[],
  leader: number,
  visit: Visitor,
): void {
  const { seats, wanted } = bits;
  const options = playable(bits, before);
  for (const [place, card] of (before === bits.live ? bits.started : []).entries()) {
    const first = ((leader + place) % seats) * SUIT_COUNT;
    options.fill(0, first, first + SUIT_COUNT);
    options[first + suitIn(card)] = bitOf(card);
  }
  const live = [...before];
  const cards: Code[] = new Array(seats).fill(0);

  function play(place: number, led: number, best: Code, winner: number, owner: number): void {
    if (place === seats) {
      if (owner === ANYONE || (owner === winner && isInOrder(bits, cards, live))) visit(cards, winner, live);
      return;
    }
    const seat = (leader + place) % seats;
    const follows = place > 0 && options[seat * SUIT_COUNT + led] !== 0;
    for (let suit = follows ? led : 0; suit <= (follows ? led : TRUMP_SUIT); suit++) {
      const unplayed = live[suit] ?? 0;
      for (let rest = options[seat * SUIT_COUNT + suit] ?? 0; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const card = codeOf(suit, bit);
        const must = (bit & (wanted[suit] ?? 0)) === 0 ? owner : ownerWith(bits, card, owner);
        if (must === NOBODY) continue;
        // Trumps have the highest codes.
        const wins = place === 0 || (card > best && (suit === led || suit === TRUMP_SUIT));
        cards[place] = card;
        live[suit] = unplayed ^ bit;
        play(place + 1, place === 0 ? suit : led, wins ? card : best, wins ? seat : winner, must);
      }
      live[suit] = unplayed;
    }
  }
  play(0, 0, 0, leader, ANYONE);
}
