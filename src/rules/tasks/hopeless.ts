// Sets of tasks that do not contradict each other, and yet are lost on nearly every deal when one seat has them all.
import { type Card, DECK, isTrump, type Suit, suitOf } from '../cards.ts';
import { type Demands, NO_DEMANDS, type Quota, together } from '../goals/demands.ts';
import { lengthOf } from '../goals/facts.ts';
import { includes } from '../goals/goal.ts';
import { fits } from '../goals/patterns.ts';
import { outlookOf } from '../goals/schedules.ts';
import { MAX_PLAYERS, MIN_SEATS } from '../seats.ts';
import { beats } from '../trick.ts';
import { demandsOfTask } from './demands.ts';

/**
 * How many seats may be counted on to have none of the first trick's suit. A given seat lacks a given
 * colour in 2% of deals with three seats, 5% with four and 10% with five.
 */
const firstTrickVoids = (seats: number): number => (seats === MAX_PLAYERS ? 1 : 0);

/** The search runs as the cards are dealt, so past this it gives the tasks the benefit of the doubt. */
const MAX_TRIES = 3000;

const countIn = (cards: readonly Card[], isCounted: (card: Card) => boolean): number =>
  cards.filter(isCounted).length;

/** Whether the quota can hold once `room` more cards have joined these. */
function canHold({ pool, min, max }: Quota, cards: readonly Card[], room: number): boolean {
  const count = countIn(cards, (card) => pool.includes(card));
  return count <= max && count + room >= min;
}

function coloursHold({ colours }: Demands, cards: readonly Card[]): boolean {
  return colours.every((goal) => {
    const [first = 0, second = 0] = goal.colours.map((colour) =>
      countIn(cards, (card) => suitOf(card) === colour),
    );
    return goal.relation === 'more' ? first > second : first === second;
  });
}

/** How many more cards the quotas call for, at the least, leaving out those of one suit if it is named. */
function cardsLacking(quotas: readonly Quota[], cards: readonly Card[], except?: Suit): number {
  const lacking = new Map<Suit, number>();
  for (const { pool, min } of quotas) {
    const [suit, other] = new Set(pool.map(suitOf));
    if (!suit || other || suit === except) continue;
    lacking.set(suit, Math.max(lacking.get(suit) ?? 0, min - countIn(cards, (card) => pool.includes(card))));
  }
  return [...lacking.values()].reduce((sum, count) => sum + count, 0);
}

/** Whether some trick could bring the seat all that it needs. */
function fitsOneTrick(demands: Demands, seats: number, isFirst: boolean): boolean {
  const { quotas, choices, patterns } = demands;
  const suitsPatterns = (card: Card) =>
    patterns.every(({ only, sum }) => (!only || includes(only, card)) && !(sum && isTrump(card)));
  const usable = DECK.filter(
    (card) => suitsPatterns(card) && quotas.every((one) => canHold(one, [card], seats - 1)),
  );
  if (quotas.some(({ pool, min }) => countIn(usable, (card) => pool.includes(card)) < min)) return false;
  const mayOffSuit = isFirst ? firstTrickVoids(seats) : seats;
  let tries = MAX_TRIES;

  /** The first of `cards` is the lead. */
  function canFinish(cards: readonly [Card, ...Card[]], others: readonly Card[]): boolean {
    const room = seats - cards.length;
    const holds = (one: Quota) => canHold(one, cards, room);
    const follows = (card: Card) => suitOf(card) === suitOf(cards[0]);
    const offSuit = cards.length - countIn(cards, follows);
    if (offSuit + cardsLacking(quotas, cards, suitOf(cards[0])) > mayOffSuit) return false;
    if (!quotas.every(holds) || !choices.every((choice) => choice.some(holds))) return false;
    if (cardsLacking(quotas, cards) > room) return false;
    if (tries-- <= 0) return true;
    const next = offSuit < mayOffSuit ? others : others.filter(follows);
    if (room > 0) return next.some((card, place) => canFinish([...cards, card], next.slice(place + 1)));
    const trick = cards.map((card, seat) => ({ seat, card }));
    return coloursHold(demands, cards) && patterns.every((like) => fits(like, trick));
  }

  return usable.some((winner) => {
    if (patterns.some(({ using }) => using && !includes(using, winner))) return false;
    const beaten = usable.filter((card) => card !== winner && !beats(card, winner));
    const canFollow = (lead: Card) =>
      beats(winner, lead) &&
      canFinish(
        [lead, winner],
        beaten.filter((card) => card !== lead),
      );
    // A seat that has won no trick yet can lead only the first.
    return (isFirst && canFinish([winner], beaten)) || beaten.some(canFollow);
  });
}

/**
 * Whether the tasks leave their owner so few tricks that these cannot be expected to hold the cards asked for.
 * It looks at no deal. bench/hopeless.ts measures, with the solver, what this lets through.
 */
export function isHopeless(ids: readonly number[], seats: number): boolean {
  const demands = ids.map((id) => demandsOfTask(id, seats)).reduce(together, NO_DEMANDS);
  const length = lengthOf({ seats, deck: DECK });
  const { counts, mustWin } = outlookOf(demands.schedules, length);
  const needsFewest = demands.comparisons.some(
    ({ relation, rival }) => relation === 'fewer' && rival === 'each',
  );
  const most = counts.findLastIndex(
    (allowed, count) => allowed && (!needsFewest || count + (count + 1) * (seats - 1) <= length),
  );
  // A whole colour, with not a card to spare.
  if (demands.choices.some((choice) => choice.every(({ min }) => min >= most * seats))) return true;
  if (most !== 1) return false;
  // The captain would have to win none, though dealt the highest trump.
  if (demands.comparisons.some(({ relation, rival }) => relation === 'more' && rival === 'commander'))
    return true;
  // Each named card must be dealt to a seat of its own: four are on 11% of deals, and five on 5%.
  const named = new Set(demands.quotas.flatMap(({ pool, min }) => (pool.length === min ? pool : [])));
  return (named.size === seats && seats > MIN_SEATS) || !fitsOneTrick(demands, seats, mustWin[0] === true);
}
