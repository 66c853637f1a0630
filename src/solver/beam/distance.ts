import { type Board, type Errand, SUIT_COUNT, TRUMP_SUIT } from './board.ts';

// What a task adds to the distance. These were tuned on random deals, for the most wins by a narrow beam.
const OPEN = 10;
const OWNER_HAS_NO_TRUMP = 6;
const OWNER_DOES_NOT_LEAD = 1;
const PER_BLOCKING_CARD = 6;
const DETOUR = 4;
const PER_CARD_TO_CLEAR = 9;
const PER_HIGHER_CARD = 1;
const HOPELESS = 60;

const SIZES = Uint8Array.from({ length: 512 }, (_, set) => set.toString(2).replaceAll('0', '').length);
const sizeOf = (set: number): number => SIZES[set] ?? 0;

const held = ({ hands }: Board, live: readonly number[], seat: number, suit: number): number =>
  (hands[seat * SUIT_COUNT + suit] ?? 0) & (live[suit] ?? 0);

/** The owner wins it in its own suit, once the seats that could only play higher have run out. */
function bySuit(board: Board, live: readonly number[], { suit, bit, owner, holder }: Errand): number {
  const own = held(board, live, owner, suit);
  if (own < bit) return HOPELESS;
  const winning = holder === owner ? bit : 1 << (31 - Math.clz32(own));
  let cost = 0;
  for (let seat = 0; seat < board.seats; seat++) {
    const cards = held(board, live, seat, suit);
    if (seat !== owner && (cards & (winning - 1)) === 0) cost += PER_BLOCKING_CARD * sizeOf(cards);
  }
  return cost;
}

/** The owner trumps it, or leads a suit that its holder has run out of. */
function byDetour(board: Board, live: readonly number[], { suit, owner, holder }: Errand): number {
  let cost = HOPELESS;
  for (let led = 0; led < SUIT_COUNT; led++) {
    const own = held(board, live, owner, led);
    if (led === suit || own === 0) continue;
    const inTheWay = sizeOf(held(board, live, holder, led));
    const toClear =
      led === TRUMP_SUIT ? Math.min(inTheWay, sizeOf(held(board, live, owner, suit))) : inTheWay;
    const higher = sizeOf((live[led] ?? 0) >> (32 - Math.clz32(own)));
    cost = Math.min(cost, DETOUR + PER_CARD_TO_CLEAR * toClear + PER_HIGHER_CARD * higher);
  }
  return cost;
}

/** A guess at how far the tasks are from done. It is 0 exactly when they all are. */
export function distanceOf(board: Board, live: readonly number[], leader: number): number {
  let distance = 0;
  for (const errand of board.errands) {
    if (((live[errand.suit] ?? 0) & errand.bit) === 0) continue;
    const direct = bySuit(board, live, errand);
    const isDirect = direct <= DETOUR || errand.holder === errand.owner;
    distance += OPEN + (isDirect ? direct : Math.min(direct, byDetour(board, live, errand)));
    if (held(board, live, errand.owner, TRUMP_SUIT) === 0) distance += OWNER_HAS_NO_TRUMP;
    if (errand.owner !== leader) distance += OWNER_DOES_NOT_LEAD;
  }
  return distance;
}
