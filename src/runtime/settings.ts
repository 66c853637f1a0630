import type { Profile } from '../players/profile.ts';
import { runOn } from '../tables/play/moves.ts';
import { isMidAttempt, withPlayer } from '../tables/table.ts';
import { profileOf } from './facts.ts';
import { tablesOf } from './lookup.ts';
import type { Tables } from './tables.ts';

/** Changes a person's settings, at every table where they sit too. */
export async function changeProfile(
  tables: Tables,
  userId: string,
  change: Partial<Profile>,
): Promise<Profile> {
  const { store } = tables;
  const profile = { ...(await profileOf(store, userId)), ...change };
  if (Object.keys(change).length === 0) return profile;
  // Asking for DMs is how someone says that they have opened them.
  await store.savePlayer(userId, {
    profile: JSON.stringify(profile),
    ...(change.notices === 'dm' && { dmsClosedAt: null }),
  });
  for (const { id } of await tablesOf(store, userId)) {
    await tables.change(id, (table, context) => {
      const changed = withPlayer(table, userId, { profile });
      return isMidAttempt(table) && !table.closed ? runOn(changed, context) : changed;
    });
  }
  return profile;
}
