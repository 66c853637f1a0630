import { SECOND } from '../clock.ts';
import type { Schedule } from '../store/queries/tables.ts';
import type { Table } from '../tables/table.ts';
export const LEASE = 15 * SECOND;

/** A table as this process has just stored it. */
export interface Commit {
  readonly table: Table;
  readonly version: number;
  /** Until when this process attends to the table; `null` if another does. */
  readonly leaseUntil: number | null;
  /** Who had the lease before. A holder that let go in good order leaves nobody's name. */
  readonly heldBy: 'nobody' | 'us' | 'another';
}

/** What is owed is committed with the move: if its holder dies, the table falls due as the lease runs out. */
export function newLease(owner: string, now: number): Schedule {
  const until = new Date(now + LEASE);
  return { dueAt: until, leaseOwner: owner, leaseUntil: until };
}

/** A change takes or renews the lease, or else tells its holder to look again. */
export function scheduleAfter({ leaseOwner, leaseUntil }: Schedule, owner: string, now: number): Schedule {
  const isAnothers = leaseOwner !== owner && leaseUntil !== null && leaseUntil.getTime() > now;
  return isAnothers ? { dueAt: new Date(now), leaseOwner, leaseUntil } : newLease(owner, now);
}

export const holderOf = ({ leaseOwner }: Schedule, owner: string): Commit['heldBy'] =>
  leaseOwner === null ? 'nobody' : leaseOwner === owner ? 'us' : 'another';
