import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { DAY } from '../../clock.ts';
import { findMailbox, savePlayer } from '../../store/players.ts';
import { withPlayer } from '../../tables/table.ts';
import { codeOf, type Urgency } from '../api.ts';
import type { DeliveryContext } from './update.ts';

const NO_SHARED_SERVER = 50278;
const CLOSED = [Codes.CannotSendMessagesToThisUser, NO_SHARED_SERVER, Codes.UnknownUser];
const TRY_CLOSED_AFTER = DAY;

/**
 * Lets `send` use a player's DM channel, which is kept, since opening one is rationed. Says whether their
 * DMs are open; if not, that is remembered, and they are told once.
 */
export async function throughDm(
  round: DeliveryContext,
  userId: string,
  urgency: Urgency,
  send: (channelId: string) => Promise<void>,
): Promise<boolean> {
  const { api, tables } = round.means;
  const { db, now } = tables.context();
  const { dmChannelId, dmsClosedAt } = await findMailbox(db, userId);
  if (dmsClosedAt && now - dmsClosedAt.getTime() < TRY_CLOSED_AFTER) return false;
  try {
    if (!dmChannelId) await round.turn(urgency);
    const channelId = dmChannelId ?? (await api.openDm(userId));
    if (!dmChannelId) await savePlayer(db, userId, { dmChannelId: channelId });
    await round.turn(urgency);
    await send(channelId);
    if (dmsClosedAt) await savePlayer(db, userId, { dmsClosedAt: null });
    return true;
  } catch (error) {
    const code = codeOf(error) ?? 0;
    if (code === Codes.UnknownChannel) await savePlayer(db, userId, { dmChannelId: null });
    if (!CLOSED.includes(code)) throw error;
    await savePlayer(db, userId, { dmsClosedAt: new Date(now) });
    if (!dmsClosedAt)
      await tables.change(round.table.id, (table) => withPlayer(table, userId, { dmsClosed: true }));
    return false;
  }
}
