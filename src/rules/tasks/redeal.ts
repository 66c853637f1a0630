// Which deals put a task out of every seat's reach, worked out from its goal.
import { type Card, DECK, isTrump, TRUMPS } from '../cards.ts';
import type { Quota } from '../goals/demands.ts';
import { includes, type TrickPattern } from '../goals/goal.ts';
import { MIN_SEATS } from '../seats.ts';
import { demandsOfTask } from './demands.ts';
import type { TaskId } from './tasks.ts';

type Hands = readonly (readonly Card[])[];

/** Every way to split the cards into groups. Each group keeps their order. */
function groupings([card, ...rest]: readonly Card[]): Card[][][] {
  if (!card) return [[]];
  return groupings(rest).flatMap((groups) => [
    [[card], ...groups],
    ...groups.map((group, index) => groups.with(index, [card, ...group])),
  ]);
}

/** The ways for the trumps to fall in tricks, the winning one first in each. */
const TRUMP_TRICKS = groupings(TRUMPS.toReversed());

/** Whether some seat could end with the trumps that the quotas ask for, once all four are played. */
function trumpsCanFall(quotas: readonly Quota[], hands: Hands): boolean {
  const holderOf = (card: Card) => hands.find((hand) => hand.includes(card)) ?? card;
  const suffice = (won: readonly Card[]) =>
    quotas.every(({ pool, min, max }) => {
      const count = won.filter((card) => pool.includes(card)).length;
      return count >= min && count <= max;
    });
  return TRUMP_TRICKS.some((tricks) => {
    if (tricks.some((trick) => new Set(trick.map(holderOf)).size < trick.length)) return false;
    const winners = tricks.map(([best]) => best && holderOf(best));
    const wonBy = (holder: unknown) => tricks.filter((_, index) => winners[index] === holder).flat();
    return suffice([]) || winners.some((winner) => suffice(wonBy(winner)));
  });
}

/** One card cannot capture another of the same hand. */
function isCaptureInOneHand({ using, capturing }: TrickPattern, hands: Hands): boolean {
  if (!using || !capturing) return false;
  const cards = DECK.filter((card) => includes(using, card) || includes(capturing, card));
  return hands.some((hand) => cards.every((card) => hand.includes(card)));
}

/** What one seat holds that calls for another deal: too many trumps, or every card of a capture. */
export function redealCause(id: TaskId, hands: Hands): 'trumps' | 'capture' | null {
  if (typeof id !== 'number') return null;
  const { quotas, patterns } = demandsOfTask(id, MIN_SEATS);
  if (patterns.some((like) => isCaptureInOneHand(like, hands))) return 'capture';
  const onTrumps = quotas.filter(({ pool }) => pool.every(isTrump));
  return onTrumps.length > 0 && !trumpsCanFall(onTrumps, hands) ? 'trumps' : null;
}

export const needsRedeal = (id: TaskId, hands: Hands): boolean => redealCause(id, hands) !== null;
