import { paced } from '../../../runtime/batches.ts';
import { tablePagesOf } from '../../../runtime/lookup.ts';
import type { Store } from '../../../store/store.ts';
import { isPrivate, playerAt, type Table } from '../../../tables/table.ts';
import { tableView } from '../../../tables/views.ts';
import { waitsFor } from '../../../tables/waits/waits.ts';
import type { Turn } from '../../screens/account/turns.ts';
import type { Venue } from '../../screens/views.ts';
/** One of a person's tables. */
export interface Seated {
  readonly table: Table;
  readonly venue: Venue;
}

/** A person's open tables, in every server. */
export async function seatsOfPerson(store: Store, userId: string): Promise<Seated[]> {
  const seats: Seated[] = [];
  for await (const tables of tablePagesOf(store, userId)) {
    const own = tables.filter((table) => !isPrivate(table));
    const channels = await store.channelsOf(own.map(({ id }) => id));
    for (const table of own)
      seats.push({ table, venue: { guildId: table.scope, channelId: channels.get(table.id) ?? null } });
  }
  return seats;
}

export async function turnsOf(seats: readonly Seated[], userId: string): Promise<Turn[]> {
  const turns: Turn[] = [];
  for await (const { table, venue } of paced(seats)) {
    const isCovered = playerAt(table, userId)?.isCovered;
    turns.push({ table: tableView(table), venue, waits: waitsFor(table, userId), isCovered });
  }
  return turns;
}
