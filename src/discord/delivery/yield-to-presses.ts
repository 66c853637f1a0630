import { setImmediate } from 'node:timers/promises';

let last: Promise<void> = Promise.resolve();

/**
 * Lets one caller go on in each turn of the event loop. Every press that has arrived is taken in between,
 * so when the processor cannot keep up it is the screens that lag, and their edits merge.
 */
export function yieldToPresses(): Promise<void> {
  last = last.then(() => setImmediate());
  return last;
}
