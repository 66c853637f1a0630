import { type Card, COLOURS, COMMANDER_CARD, type Colour, DECK } from '../cards.ts';
import { type Demands, type Quota, quota } from '../goals/demands.ts';
import { lengthOf } from '../goals/facts.ts';
import { possibleWinners } from '../goals/patterns.ts';
import { type Outlook, outlookOf } from '../goals/schedules.ts';
import { sum } from '../goals/tally.ts';
import type { Seat } from '../seats.ts';

/** Here the seats are counted from the captain. */
export const CAPTAIN: Seat = 0;

const isWithin = (part: readonly Card[], whole: readonly Card[]) =>
  part.every((card) => whole.includes(card));
const POOLS = new Map(COLOURS.map((colour) => [colour, quota({ suits: [colour] }, 0).pool]));

/** The cards that a seat cannot do without, and those that it could still win. */
interface Winnings {
  readonly sure: Set<Card>;
  readonly open: Set<Card>;
}

/** A quota with no card to spare claims them all, which may leave another with none to spare. */
function winningsOf(crew: readonly Demands[]): (Demands & Winnings)[] {
  const winnings = crew.map((demands) => ({ ...demands, sure: new Set<Card>(), open: new Set(DECK) }));
  const claim = (own: Winnings | undefined, card: Card) => {
    own?.sure.add(card);
    for (const other of winnings) if (other !== own) other.open.delete(card);
  };
  // With three seats it may be the card that is never played.
  if (DECK.length % crew.length === 0) claim(winnings[CAPTAIN], COMMANDER_CARD);
  const size = () => sum(winnings.map(({ sure, open }) => open.size - sure.size));
  for (let before = Infinity; size() < before; ) {
    before = size();
    for (const own of winnings) {
      for (const { pool, min, max } of own.quotas) {
        const open = pool.filter((card) => own.open.has(card));
        const spare = open.filter((card) => !own.sure.has(card));
        if (open.length === min) for (const card of spare) claim(own, card);
        else if (open.length - spare.length === max) for (const card of spare) own.open.delete(card);
      }
    }
  }
  return winnings;
}

/** The fewest and the most of these cards that the seat can end with. */
function rangeOf({ sure, open, quotas }: Demands & Winnings, pool: readonly Card[]): [number, number] {
  let least = pool.filter((card) => sure.has(card)).length;
  let most = pool.filter((card) => open.has(card)).length;
  for (const other of quotas) {
    if (other.min > least && isWithin(other.pool, pool)) least = other.min;
    if (other.max < most && isWithin(pool, other.pool)) most = other.max;
  }
  return [least, most];
}

function cardsSuffice(own: Demands & Winnings, crew: readonly (Demands & Winnings)[]): boolean {
  const holds = ({ pool, min, max }: Quota) => {
    const [least, most] = rangeOf(own, pool);
    const theirs = min > 0 ? sum(crew.map((other) => (other === own ? 0 : rangeOf(other, pool)[0]))) : 0;
    return Math.max(min, least) <= Math.min(max, most, pool.length - theirs);
  };
  const ofColour = (colour: Colour) => rangeOf(own, POOLS.get(colour) ?? []);
  return (
    own.quotas.every(holds) &&
    own.choices.every((choice) => choice.some(holds)) &&
    own.patterns.every((like) => possibleWinners(like, [...own.open], crew.length, 1) > 0) &&
    own.colours.every(({ relation, colours }) => {
      const [[firstLeast, firstMost], [least, most]] = [ofColour(colours[0]), ofColour(colours[1])];
      return relation === 'more' ? firstMost > least : firstMost >= least && most >= firstLeast;
    })
  );
}

/** The trick counts that the seat's schedules allow, and that hold the cards it needs. */
function countsOf(own: Demands & Winnings, { counts }: Outlook, seats: number): number[] {
  const cards = Math.max(
    own.sure.size,
    sum([...POOLS.values()].map((pool) => rangeOf(own, pool)[0])),
    ...own.quotas.map(({ min }) => min),
    ...own.choices.map((choice) => Math.min(...choice.map(({ min }) => min))),
  );
  // A trick has one winning card, so each kind of winning card needs a trick of its own.
  const winners = new Set(own.patterns.flatMap(({ using }) => (using ? JSON.stringify(using) : [])));
  const fits = (count: number) =>
    count >= winners.size && count * seats >= cards && count * seats <= own.open.size;
  return counts.flatMap((allowed, count) => (allowed && fits(count) ? count : []));
}

function comparisonsHold(crew: readonly Demands[], split: readonly number[]): boolean {
  return split.every((own, seat) =>
    crew[seat]?.comparisons.every(({ relation, rival }) => {
      const others = split.filter((_, other) => other !== seat);
      const rivals = rival === 'each' ? others : [rival === 'together' ? sum(others) : (split[CAPTAIN] ?? 0)];
      return rivals.every(
        (count) => ({ more: own > count, fewer: own < count, equal: own === count })[relation],
      );
    }),
  );
}

/**
 * Whether no deal could meet what is demanded of each seat. It counts cards and tricks rather than play
 * them, so it is never wrong when it says yes, but a subtle clash may escape it.
 */
export function isContradictory(crew: readonly Demands[]): boolean {
  const length = lengthOf({ seats: crew.length, deck: DECK });
  const winnings = winningsOf(crew);
  if (!winnings.every((own) => cardsSuffice(own, winnings))) return true;

  const seats = winnings.map((own) => {
    const outlook = outlookOf(own.schedules, length);
    return { ...outlook, counts: countsOf(own, outlook, crew.length) };
  });
  for (let trick = 0; trick < length; trick++) {
    if (seats.filter(({ mustWin }) => mustWin[trick]).length > 1) return true;
    if (!seats.some(({ mayWin }) => mayWin[trick])) return true;
  }
  const canSplit = (split: readonly number[], left: number): boolean =>
    seats[split.length]?.counts.some((count) => count <= left && canSplit([...split, count], left - count)) ??
    (left === 0 && comparisonsHold(crew, split));
  return !canSplit([], length);
}
