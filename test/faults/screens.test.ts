import { expect, test } from 'vitest';
import { offerScreen, screensOf } from '../../src/store/screens.ts';
import { evening } from '../support/evening.ts';

const pressed = (messageId, at) => ({ messageId, token: `token ${at}`, expiresAt: new Date(at) });

test.each([
  ['the panel that was pressed last', 'panel', pressed('200', 1), pressed('100', 2)],
  ['the DM at the bottom', 'dm', pressed('100', 2), pressed('200', 1)],
  ['a DM’s latest token', 'dm', pressed('100', 1), pressed('100', 2)],
])('%s is kept, whichever process writes last', async (_, kind, earlier, later) => {
  const night = await evening();
  await night.ana.slash('play');
  const db = night.database.prisma;
  const place = { tableId: (await night.table()).id, edition: '', channelId: '1', shown: null };

  for (const [user, writes] of [
    [earlier, later],
    [later, earlier],
  ].entries()) {
    const key = `${kind}:${user}`;
    for (const write of writes) await offerScreen(db, { ...place, key, ...write });
    expect(await screensOf(db, place.tableId)).toContainEqual({ ...place, key, ...later });
  }
});
