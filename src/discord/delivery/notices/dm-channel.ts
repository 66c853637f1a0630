import { RESTJSONErrorCodes as Codes, type DiscordAPIError } from 'discord.js';
import { DAY } from '../../../clock.ts';
import type { Store } from '../../../store/store.ts';
import type { Api, Urgency } from '../../api.ts';
import { warning } from '../refusals.ts';
import type { Screen } from '../screen.ts';
import type { DeliveryContext } from '../update.ts';

const TRY_CLOSED_AFTER = DAY;

interface Sending {
  /** Waits until one more request may be made. */
  turn(): Promise<unknown>;
  send(channelId: string): Promise<unknown>;
  /** Takes note of a refusal, and throws any other error. */
  accept(error: unknown): DiscordAPIError;
}

/**
 * Lets `send` use a person's DM channel, which is kept, since opening one is rationed. Any refusal is taken to
 * mean that their DMs are closed, and that is remembered.
 */
export async function sendDm(
  setting: { api: Api; store: Store; now: number },
  userId: string,
  sending: Sending,
): Promise<'sent' | 'closed' | 'newly-closed'> {
  const { api, store, now } = setting;
  const { dmChannelId, dmsClosedAt } = await store.findDmChannel(userId);
  if (dmsClosedAt && now - dmsClosedAt.getTime() < TRY_CLOSED_AFTER) return 'closed';
  try {
    if (!dmChannelId) await sending.turn();
    const channelId = dmChannelId ?? (await api.openDm(userId));
    if (!dmChannelId) await store.savePlayer(userId, { dmChannelId: channelId });
    await sending.turn();
    await sending.send(channelId);
    if (dmsClosedAt) await store.savePlayer(userId, { dmsClosedAt: null });
    return 'sent';
  } catch (error) {
    if (sending.accept(error).code === Codes.UnknownChannel && dmChannelId) {
      await store.savePlayer(userId, { dmChannelId: null });
      return sendDm(setting, userId, sending);
    }
    await store.savePlayer(userId, { dmsClosedAt: new Date(now) });
    return dmsClosedAt ? 'closed' : 'newly-closed';
  }
}

/** The same for one of a table's screens. Says whether the player's DMs are open; if not, they are told once. */
export async function throughDm(
  context: DeliveryContext,
  screen: Screen,
  urgency: Urgency,
  send: (channelId: string) => Promise<void>,
): Promise<boolean> {
  const { api, tables } = context.services;
  const outcome = await sendDm({ api, store: tables.store, now: context.now }, screen.whose, {
    turn: () => context.turn(urgency),
    send,
    accept: (error) => context.accept(screen, error),
  });
  if (outcome === 'newly-closed')
    await context.changePlacement(warning(context.table, screen.whose, 'dms-closed'));
  return outcome === 'sent';
}
