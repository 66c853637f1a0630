// Tells someone what has happened to their seat or their table: by DM, or else by a mention. It is tried once.

import { MessageFlags } from 'discord.js';
import { profileOf } from '../../../runtime/facts.ts';
import { alertFor } from '../../../tables/reports/alerts.ts';
import type { Alert } from '../../../tables/table.ts';
import { digest } from '../../api.ts';
import { alertScreen } from '../../screens/play/seats/seats.ts';
import { boardView } from '../../screens/views.ts';
import type { Screen } from '../screen.ts';
import type { DeliveryContext, Update } from '../update.ts';
import { throughDm } from './dm-channel.ts';

async function sendAlert(context: DeliveryContext, screen: Screen, alert: Alert): Promise<void> {
  const { table, placement, services } = context;
  const nonce = digest(table.id, alert.userId, alert.at, alert.text.id);
  const flags = alert.isSilent ? MessageFlags.SuppressNotifications : 0;
  // They may have lost their seat, and with it the table's copy of their profile.
  const style = services.styles.ofPerson(alert.userId, await profileOf(services.tables.store, alert.userId));
  const post = async (channelId: string, where: 'dm' | 'channel') => {
    const message = alertScreen(boardView(table, placement), alert, style, where);
    await services.api.post(channelId, message, nonce, flags);
  };
  const isSent = await throughDm(context, screen, 'post', (channelId) => post(channelId, 'dm'));
  // Of a table that has gone dormant, its board says as much.
  if (!isSent && placement.channelId && !placement.trouble && !table.isDormant) {
    services.onFallback('mention');
    await context.turn('post');
    await post(placement.channelId, 'channel').catch((error) => context.accept(screen, error));
  }
  await services.tables.report(table.id, { type: 'alert-sent', alert });
}

export function alertUpdate(context: DeliveryContext, screen: Screen): Update {
  const alert = alertFor(context.table, screen.whose);
  return alert ? () => sendAlert(context, screen, alert) : null;
}
