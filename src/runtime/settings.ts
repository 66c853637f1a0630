import { type Profile, readProfile } from '../players/profile.ts';
import { findProfile, savePlayer } from '../store/players.ts';
import { runOn } from '../tables/play/moves.ts';
import { isMidAttempt, withPlayer } from '../tables/table.ts';
import { tablesOf } from './directory.ts';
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
      return isMidAttempt(table) && !table.closed ? runOn(changed, context) : changed;
    });
  }
  return profile;
}
