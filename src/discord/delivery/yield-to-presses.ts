import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';

const turns = new PQueue({ concurrency: 1 });

/**
 * Lets one caller go on in each turn of the event loop. Every press that has arrived is taken in between,
 * so when the processor cannot keep up it is the screens that lag, and their edits merge.
 */
export const yieldToPresses = (): Promise<void> => turns.add(() => setImmediate());
