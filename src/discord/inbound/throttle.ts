import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../clock.ts';

/** Counts each person's presses and commands, a minute at a time. */
export function throttle(perMinute: number, onThrottled: () => void): (userId: string) => boolean {
  const counts = new LRUCache<string, number>({ max: 20_000, ttl: MINUTE, noUpdateTTL: true });
  return (userId) => {
    const count = (counts.get(userId) ?? 0) + 1;
    counts.set(userId, count);
    if (count > perMinute) onThrottled();
    return count <= perMinute;
  };
}
