// The store's own thread. It alone loads Prisma and touches the database.
import { Piscina } from 'piscina';
import { type Answer, answersFrom } from '../answers.ts';
import { connectTo, type Database } from '../database/index.ts';
import { locate } from '../database/location.ts';

let opening: Promise<{ database: Database; answer: Answer }> | undefined;

/** At the first request, so that a thread which replaces one that has died carries on. */
function opened() {
  opening ??= connectTo(locate(Piscina.workerData), ({ ping }) => ping()).then(
    (database) => ({ database, answer: answersFrom(database) }),
    (error: unknown) => {
      opening = undefined;
      throw error;
    },
  );
  return opening;
}

export const open = async (): Promise<void> => void (await opened());

export const answer: Answer = async (request) => (await opened()).answer(request);

export const close = async (): Promise<void> => (await opening)?.database.close();
