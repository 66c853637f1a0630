import { type BitPosition, type CardTask, SUIT_COUNT, TRUMP_SUIT } from './bit-position.ts';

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

const held = ({ hands }: BitPosition, live: readonly number[], seat: number, suit: number): number =>
  (hands[seat * SUIT_COUNT + suit] ?? 0) & (live[suit] ?? 0);

/** The owner wins it in its own suit, once the seats that could only play higher have run out. */
function bySuit(bits: BitPosition, live: readonly number[], { suit, bit, owner, holder }: CardTask): number {
  const own = held(bits, live, owner, suit);
  if (own < bit) return HOPELESS;
  const winning = holder === owner ? bit : 1 << (31 - Math.clz32(own));
  let cost = 0;
  for (let seat = 0; seat < bits.seats; seat++) {
    const cards = held(bits, live, seat, suit);
    if (seat !== owner && (cards & (winning - 1)) === 0) cost += PER_BLOCKING_CARD * sizeOf(cards);
  }
  return cost;
}

/** The owner trumps it, or leads a suit that its holder has run out of. */
function byDetour(bits: BitPosition, live: readonly number[], { suit, owner, holder }: CardTask): number {
  let cost = HOPELESS;
  for (let led = 0; led < SUIT_COUNT; led++) {
    const own = held(bits, live, owner, led);
    if (led === suit || own === 0) continue;
    const inTheWay = sizeOf(held(bits, live, holder, led));
    const toClear = led === TRUMP_SUIT ? Math.min(inTheWay, sizeOf(held(bits, live, owner, suit))) : inTheWay;
    const higher = sizeOf((live[led] ?? 0) >> (32 - Math.clz32(own)));
    cost = Math.min(cost, DETOUR + PER_CARD_TO_CLEAR * toClear + PER_HIGHER_CARD * higher);
  }
  return cost;
}

/** A guess at how far the tasks are from done. It is 0 exactly when they all are. */
export function distanceOf(bits: BitPosition, live: readonly number[], leader: number): number {
  let distance = 0;
  for (const cardTask of bits.cardTasks) {
    if (((live[cardTask.suit] ?? 0) & cardTask.bit) === 0) continue;
    const direct = bySuit(bits, live, cardTask);
    const isDirect = direct <= DETOUR || cardTask.holder === cardTask.owner;
    distance += OPEN + (isDirect ? direct : Math.min(direct, byDetour(bits, live, cardTask)));
    if (held(bits, live, cardTask.owner, TRUMP_SUIT) === 0) distance += OWNER_HAS_NO_TRUMP;
    if (cardTask.owner !== leader) distance += OWNER_DOES_NOT_LEAD;
  }
  return distance;
}
