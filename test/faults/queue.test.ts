import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { Api } from '../../src/discord/api.ts';

/** The order in which turns come, when one is given a second. Each is asked for at its own second. */
async function served(asked) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const api = new Api('token', '1', { api: 'http://127.0.0.1:1' }, 0);
  const order = [];
  for (const urgencies of asked) {
    for (const urgency of urgencies) void api.turn(urgency).then(() => order.push(urgency));
    await vi.advanceTimersByTimeAsync(SECOND);
  }
  await vi.advanceTimersByTimeAsync(5 * SECOND);
  api.stop();
  return order;
}

test('past the allowance, posts go before edits, and edits before chores', async () => {
  expect(await served([['edit', 'chore', 'edit', 'post']])).toEqual(['edit', 'post', 'edit', 'chore']);
});

test('a chore gets its turn though edits never stop coming', async () => {
  const order = await served([['edit', 'edit', 'chore'], ...Array(30).fill(['edit'])]);

  expect(order.slice(0, 15)).toContain('chore');
});
