import { type Card, leftOf, type Random, rightOf, type Seat, type SeatView } from '../../rules/index.ts';
import { CardSet, type Index, indexOf } from '../world/card-set.ts';
import type { Deal } from '../world/world.ts';
import type { Replay } from './replay.ts';

/** The real deal always fits, so only a view that contradicts itself uses these up. */
const MAX_TRIES = 100_000;

/** Somewhere that unseen cards lie: a partner's hand, or under the dummy's cards. */
interface Place {
  readonly seat: Seat;
  readonly possible: CardSet;
  readonly size: number;
  room: number;
}

interface Placed {
  readonly seat: Seat;
  readonly card: Card;
}

/** The cards that this seat saw go to another in the latest exchange. */
function passedCards(view: SeatView): Placed[] {
  const latest = view.exchanges.at(-1)?.why;
  const receiver = latest === 'distress' && view.distress === 'right' ? rightOf : leftOf;
  return [...view.exchanges, ...view.dummyExchanges]
    .filter(({ why }) => why === latest)
    .map(({ seat, gave }) => ({ seat: receiver(view.order, seat), card: gave }));
}

/** The card whose holder was announced, until it may have been passed on. */
function locatedCards({ plan, order, roles, exchanges }: SeatView): Placed[] {
  const step = plan.steps.find((one) => one.phase === 'locate');
  if (!step || roles.chosen === undefined || exchanges.length > 0) return [];
  return [{ seat: rightOf(order, roles.chosen), card: step.card }];
}

/** The dummy's cards that cover another. */
function coveringCards({ stacks, trick, dummy }: SeatView): Index[] {
  const justPlayed = trick.find(({ seat }) => seat === dummy)?.card;
  return stacks.flatMap(({ top, covers }) => {
    const card = top ?? justPlayed;
    return covers && card ? [indexOf(card)] : [];
  });
}

/** Deals the cards that a seat cannot see, in ways that fit all that it knows. */
export class DealSampler {
  /** The other players. */
  readonly partners: readonly Seat[];
  private readonly known: CardSet[];
  private readonly covering: readonly Index[];
  private readonly dummy: Seat | null;
  private readonly places: readonly Place[];
  /** For each number of partners whose hands are kept: the unseen cards, those with the fewest places to go first. */
  private readonly unseen: readonly (readonly {
    readonly card: Index;
    readonly places: readonly Place[];
  }[])[];

  constructor(view: SeatView, replay: Replay) {
    const { world } = replay;
    const placed: Placed[] = [
      ...[...view.tricks, view.trick].flat(),
      ...view.hand.map((card) => ({ seat: view.seat, card })),
      ...view.stacks.flatMap(({ top }) =>
        top && view.dummy !== null ? [{ seat: view.dummy, card: top }] : [],
      ),
      ...passedCards(view),
      ...locatedCards(view),
    ];
    this.known = view.dealt.map((_, seat) =>
      CardSet.of(placed.flatMap((row) => (row.seat === seat ? row.card : []))),
    );
    this.covering = coveringCards(view);
    this.dummy = view.dummy;

    // What the crew knows of each hand does not hang on the unseen cards.
    replay.run({ hands: this.known, beneath: new Map() });
    const unseen = new CardSet().copy(world.deck);
    this.places = this.known.map((hand, seat) => {
      const { shown, possible } = world.player(seat);
      unseen.drop(hand.join(shown));
      return {
        seat,
        possible: new CardSet().copy(possible),
        size: (view.dealt[seat] ?? 0) - hand.size,
        room: 0,
      };
    });
    this.partners = view.order.filter((seat) => seat !== view.seat && seat !== view.dummy);
    this.unseen = this.partners.map((_, kept) => {
      const open = this.places.filter(
        ({ seat, size }) => size > 0 && !this.partners.slice(0, kept).includes(seat),
      );
      return unseen
        .list()
        .map((card) => ({ card, places: open.filter(({ possible }) => possible.has(card)) }))
        .sort((a, b) => a.places.length - b.places.length);
    });
  }

  /** The first so many partners keep their hands from an earlier deal. */
  deal(random: Random, earlier?: Deal, kept = 0): Deal {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const deal = this.attempt(random, earlier, kept);
      if (deal) return deal;
    }
    throw new Error('No deal fits what this seat has seen.');
  }

  /** `null` if it ran into a card with nowhere left to go. */
  private attempt(random: Random, earlier: Deal | undefined, kept: number): Deal | null {
    const hands = this.known.map((hand) => new CardSet().copy(hand));
    const taken = new CardSet();
    for (const seat of this.partners.slice(0, kept)) {
      const hand = earlier?.hands[seat];
      if (hand) taken.join(hands[seat]?.copy(hand) ?? hand);
    }
    const buried: Index[] = [];
    for (const place of this.places) place.room = place.size;
    for (const { card, places } of this.unseen[kept] ?? []) {
      if (taken.has(card)) continue;
      const place = byRoom(places, random);
      if (!place) return null;
      place.room--;
      if (place.seat === this.dummy) buried.splice(random(buried.length + 1), 0, card);
      else hands[place.seat]?.add(card);
    }
    return { hands, beneath: new Map(this.covering.map((top, index) => [top, buried[index] ?? top])) };
  }
}

/** One of the places, each as likely as it has room. */
function byRoom(places: readonly Place[], random: Random): Place | undefined {
  let room = 0;
  for (const place of places) room += place.room;
  let slot = random(room);
  for (const place of places) {
    slot -= place.room;
    if (slot < 0) return place;
  }
  return undefined;
}
