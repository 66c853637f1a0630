import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { onTestFinished } from 'vitest';

const SENT = 'undici:request:create';
const tokenIn = (path) => /\/webhooks\/\d+\/([^/]+)/.exec(path)?.[1];

/** A fake clock can jump while an edit is on its way, and so expire a token that the bot was right to use. */
export function overtakenEdits(clock) {
  const sentAt = new Map();
  const overtaken = new Set();
  const onSent = ({ request }) => sentAt.set(tokenIn(request.path), clock.now());
  subscribe(SENT, onSent);
  onTestFinished(() => void unsubscribe(SENT, onSent));
  return {
    onRequest({ path, status }) {
      if (status === 401 && sentAt.get(tokenIn(path)) < clock.now()) overtaken.add(tokenIn(path));
    },
    excuses: ({ code, request }) => code === 50027 && overtaken.has(tokenIn(request)),
  };
}
