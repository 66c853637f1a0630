import { runQuery, type StoreAnswer, type StoreRequest } from './calls.ts';
import { committer } from './commits.ts';
import { isStorageFailure } from './database/errors.ts';
import type { Database } from './database/index.ts';

export type Answer = (request: StoreRequest) => Promise<StoreAnswer>;

/** It never throws, so that whatever passes between the store and its callers can pass between threads. */
export function answersFrom(database: Database): Answer {
  const commit = committer(database);
  return async (request) => {
    try {
      return {
        value: await ('query' in request ? runQuery(database.prisma, request.query) : commit(request.commit)),
      };
    } catch (error) {
      // Prisma prints the query, which holds hands, above its last line.
      const message = `${error instanceof Error ? error.message : error}`.trim().split('\n').at(-1) ?? '';
      return { failure: { isUnavailable: isStorageFailure(error), message } };
    }
  };
}
