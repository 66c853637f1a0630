// Deletes what can no longer be undone, confirmed or looked up.

import { UNDO_TIME } from '../../crews/amendment.ts';
import { drain, paced } from '../batches.ts';
import type { Tables } from '../tables.ts';
import { DRAFT_TIME } from './amendments.ts';

/** Each is hidden before any of its logbook goes, so nobody sees half of one. */
export async function deleteEndedCrews(tables: Tables, signal?: AbortSignal): Promise<void> {
  const { store } = tables;
  const by = new Date(tables.context().now - UNDO_TIME);
  for await (const id of paced(await store.endedCrews(by), signal)) {
    if (await store.discardCrew(id, by)) await drain(() => store.deleteSomeOfCrew(id), signal);
  }
}

export async function sweepCrews(tables: Tables, signal?: AbortSignal): Promise<void> {
  const { store } = tables;
  const { now } = tables.context();
  await deleteEndedCrews(tables, signal);
  await drain(() => store.deleteSomeAmendments(new Date(now - UNDO_TIME)), signal);
  await drain(() => store.deleteSomeOneOffs(new Date(now - UNDO_TIME)), signal);
  await drain(() => store.deleteSomeDrafts(new Date(now - DRAFT_TIME)), signal);
}
