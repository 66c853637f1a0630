import { isStorageFailure, isUniqueViolation } from './database/errors.ts';
import type { Database, Queries } from './database/index.ts';
import * as amendments from './queries/amendments.ts';
import * as attempts from './queries/attempts.ts';
import * as crews from './queries/crews.ts';
import * as daily from './queries/daily.ts';
import * as drafts from './queries/drafts.ts';
import * as health from './queries/health.ts';
import * as logbook from './queries/logbook.ts';
import * as placements from './queries/placements.ts';
import * as players from './queries/players.ts';
import * as privacy from './queries/privacy.ts';
import * as screens from './queries/screens.ts';
import * as tables from './queries/tables.ts';
import * as threads from './queries/threads.ts';
import * as trainings from './queries/trainings.ts';

/** Every query, by name. Each takes the database and then plain data, and answers with plain data. */
export const QUERIES = {
  ...amendments,
  ...attempts,
  ...crews,
  ...drafts,
  ...daily,
  ...health,
  ...logbook,
  ...placements,
  ...players,
  ...privacy,
  ...screens,
  ...tables,
  ...threads,
  ...trainings,
};

export type QueryName = keyof typeof QUERIES;
export type QueryArguments<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;

/** A query's name and its arguments. In a commit, one that answers `false` is a conflict. */
export type Change = { [Name in QueryName]: readonly [Name, ...QueryArguments<Name>] }[QueryName];

/** What a change ran into that must be unique. */
export type Clash = 'channel' | 'crew-name' | 'interaction';

/** All of a commit is saved, or none of it. */
export type CommitResult = 'saved' | 'conflict' | Clash;

const CLASHES: Partial<Record<QueryName, Clash>> = {
  placeTable: 'channel',
  insertCrew: 'crew-name',
  restoreCrew: 'crew-name',
  renameCrew: 'crew-name',
  appendActions: 'interaction',
};

export type StoreRequest = { readonly query: Change } | { readonly commit: readonly Change[] };

export interface Failure {
  /** The database is full, locked or out of reach, so the same request may work later. */
  readonly isUnavailable: boolean;
  readonly message: string;
}

export type StoreAnswer = { readonly value: unknown } | { readonly failure: Failure };

const run = (db: Queries, [name, ...args]: Change): Promise<unknown> =>
  (QUERIES[name] as (db: Queries, ...args: unknown[]) => Promise<unknown>)(db, ...args);

async function commit(database: Database, changes: readonly Change[]): Promise<CommitResult> {
  let result: CommitResult = 'saved';
  const apply = async (db: Queries) => {
    for (const change of changes) {
      const answer = await run(db, change).catch((error: unknown) => {
        if (isUniqueViolation(error)) result = CLASHES[change[0]] ?? 'conflict';
        throw error;
      });
      if (answer === false) {
        result = 'conflict';
        throw new Error('Rolled back');
      }
    }
  };
  await database.transaction(apply).catch((error: unknown) => {
    if (result === 'saved') throw error;
  });
  return result;
}

/** Never throws, so that whatever passes between the store and its callers could pass between threads. */
export async function answerRequest(database: Database, request: StoreRequest): Promise<StoreAnswer> {
  try {
    return {
      value: await ('query' in request
        ? run(database.prisma, request.query)
        : commit(database, request.commit)),
    };
  } catch (error) {
    // Prisma prints the query, which holds hands, above its last line.
    const message = `${error instanceof Error ? error.message : error}`.trim().split('\n').at(-1) ?? '';
    return { failure: { isUnavailable: isStorageFailure(error), message } };
  }
}
