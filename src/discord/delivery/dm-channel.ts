import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { DAY } from '../../clock.ts';
import type { Urgency } from '../api.ts';
import { warning } from './refusals.ts';
import type { Screen } from './screen.ts';
import type { DeliveryContext } from './update.ts';

const TRY_CLOSED_AFTER = DAY;

/**
 * Lets `send` use a player's DM channel, which is kept, since opening one is rationed. Says whether their
 * DMs are open. Any refusal is taken to mean that they are not: that is remembered, and they are told once.
 */
export async function throughDm(
  context: DeliveryContext,
  screen: Screen,
  urgency: Urgency,
  send: (channelId: string) => Promise<void>,
): Promise<boolean> {
  const {
    api,
    tables: { store },
  } = context.services;
  const userId = screen.whose;
  const { dmChannelId, dmsClosedAt } = await store.findDmChannel(userId);
  if (dmsClosedAt && context.now - dmsClosedAt.getTime() < TRY_CLOSED_AFTER) return false;
  try {
    if (!dmChannelId) await context.turn(urgency);
    const channelId = dmChannelId ?? (await api.openDm(userId));
    if (!dmChannelId) await store.savePlayer(userId, { dmChannelId: channelId });
    await context.turn(urgency);
    await send(channelId);
    if (dmsClosedAt) await store.savePlayer(userId, { dmsClosedAt: null });
    return true;
  } catch (error) {
    if (context.accept(screen, error).code === Codes.UnknownChannel && dmChannelId) {
      await store.savePlayer(userId, { dmChannelId: null });
      return throughDm(context, screen, urgency, send);
    }
    await store.savePlayer(userId, { dmsClosedAt: new Date(context.now) });
    if (!dmsClosedAt) await context.changePlacement(warning(context.table, userId, 'dms-closed'));
    return false;
  }
}
