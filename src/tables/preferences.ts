import { findProfile, savePlayer } from '../store/players.ts';
import { tablesOf } from './directory.ts';
import { runOn } from './play.ts';
import { type Profile, readProfile } from './profile.ts';
import { isUnderWay, withPlayer } from './table.ts';
import type { Tables } from './tables.ts';

/** Changes a person's settings, at every table where they sit too. */
export async function changeProfile(
  tables: Tables,
  userId: string,
  change: Partial<Profile>,
): Promise<Profile> {
  const { db } = tables.context();
  const profile = { ...readProfile(await findProfile(db, userId)), ...change };
  if (Object.keys(change).length === 0) return profile;
  // Asking for DMs is how someone says that they have opened them.
  await savePlayer(db, userId, {
    profile: JSON.stringify(profile),
    ...(change.notices === 'dm' && { dmsClosedAt: null }),
  });
  for (const { id } of await tablesOf(db, userId)) {
    await tables.change(id, (table, context) => {
      const changed = withPlayer(table, userId, { profile });
      return isUnderWay(table) && !table.closed ? runOn(changed, context) : changed;
    });
  }
  return profile;
}
