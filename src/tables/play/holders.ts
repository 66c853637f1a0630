import { createHash } from 'node:crypto';
import type { Attempt, Holder } from '../table.ts';

/** Stands for a person in one attempt or at one table only, and says nothing of who they are. */
export const aliasOf = (id: string, userId: string): string =>
  createHash('sha256').update(`${id}/${userId}`).digest('base64url').slice(0, 6);

/** The seats that this person has held in the attempt, the latest last. */
export function holdingsOf(attempt: Attempt, userId: string): Holder[] {
  const names = [userId, aliasOf(attempt.id, userId)];
  return attempt.holders.filter((holder) => names.includes(holder.userId));
}

/** The holders with this person forgotten. Until the attempt ends, an alias still keeps them from a second hand. */
export function holdersWithout(attempt: Attempt, userId: string): Holder[] {
  return attempt.holders.flatMap((holder) => {
    if (holder.userId !== userId) return holder;
    return attempt.state.ending ? [] : { ...holder, userId: aliasOf(attempt.id, userId) };
  });
}
