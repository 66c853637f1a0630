import { findSeat, playerAt } from '../../src/tables/table.ts';
import type { History } from './history.ts';
import type { Tap } from './party.ts';

const isCovered = ({ stored, userId }: Tap): boolean | undefined =>
  stored && playerAt(stored, userId)?.isCovered;

/** Requests for cover, or for a seat back, that were shown as met and were not. */
export const lostCovers = (taps: readonly Tap[]): string[] =>
  taps
    .filter((tap) => tap.stored && tap.shown.length > 0 && isCovered(tap) !== (tap.request.type === 'cover'))
    .map(({ request, shown }) => `${request.type} of press ${shown[0]}`);

/** How many cards were played for a covered seat, in the attempt in which its cover began. */
export function cardsUnderCover(taps: readonly Tap[], histories: readonly History[]): number {
  const counts = taps.map(({ request, shown, stored, userId }, index) => {
    if (request.type !== 'cover' || shown.length === 0 || !stored?.attempt) return 0;
    const { id, logged } = stored.attempt;
    const back = taps.slice(index + 1).find((later) => later.userId === userId)?.stored?.attempt;
    const log = histories.find((history) => history.id === id)?.log ?? [];
    return log
      .slice(logged, back?.id === id ? back.logged : undefined)
      .filter(({ action }) => action.type === 'play' && action.seat === findSeat(stored, userId))
      .filter(({ interactionId }) => interactionId === null).length;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}
