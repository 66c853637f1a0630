// Opens a person's private tables, or finds the ones that they have.

import { type Message, message } from '../message.ts';
import { fateOf, withCrewmates } from '../tables/alone/solo.ts';
import { close } from '../tables/closing/close.ts';
import { newTable, type Opening } from '../tables/lobby/opening.ts';
import { isPrivate, playersAt, type Table } from '../tables/table.ts';
import { openingFacts } from './facts.ts';
import { tablesOf } from './lookup.ts';
import type { Tables } from './tables.ts';

export interface Opened {
  readonly table: Table;
  /** Why it is not what was asked for. */
  readonly reason?: Message;
}

const lastPress = (table: Table): number => playersAt(table)[0]?.pressedAt ?? 0;

/** The one that they pressed last comes first. */
export const privateTablesOf = async ({ store }: Tables, userId: string): Promise<Table[]> =>
  (await tablesOf(store, userId)).filter(isPrivate).toSorted((a, b) => lastPress(b) - lastPress(a));

/** A person has one solo table for each game. A new one is still to be started. */
export async function openSolo(tables: Tables, opening: Opening): Promise<Opened> {
  const own = await privateTablesOf(tables, opening.host.id);
  const facts = await openingFacts(tables.store, opening, null);
  const latestGame = own.find(({ game }) => opening.mission === null || game !== 'academy')?.game;
  const fresh = newTable(opening, { ...facts, latestGame: latestGame ?? facts.latestGame }, tables.context());
  const old = own.find(({ game }) => game === fresh.game);
  const fate = old && fateOf(old, opening, facts.crew?.id);
  if (old && fate === 'resume') return { table: old };
  if (old && fate === 'finish-first') return { table: old, reason: message('alone-finish-first') };
  if (old)
    await tables.change(old.id, (table, context) =>
      close(table, { why: 'replaced', by: opening.host }, context),
    );
  const { options } = old ?? fresh;
  return { table: await tables.insert(withCrewmates({ ...fresh, options }), []) };
}
