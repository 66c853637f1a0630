import { RESTJSONErrorCodes as Codes, type DiscordAPIError } from 'discord.js';
import type { Change } from '../../store/calls.ts';
import type { Table } from '../../tables/table.ts';
import { isPrivate, playerAt } from '../../tables/table.ts';
import type { Warning } from '../placement.ts';
import type { Placed, Target } from './render.ts';
import type { ScreenKind } from './screen.ts';
import type { DeliveryServices } from './update.ts';

/** Discord bans an address that it refuses too often, so each refusal is logged and counted, and then got round. */
export function noteRefusal(
  { log, observe }: DeliveryServices,
  tableId: string,
  kind: ScreenKind,
  err: DiscordAPIError,
): void {
  observe(kind, 'refused');
  log.warn({ err, table: tableId, screen: kind }, 'Discord refused a message');
}

export const warning = (table: Table, userId: string, kind: Warning): Change => [
  'saveWarning',
  table.id,
  { userId, kind, presses: playerAt(table, userId)?.presses ?? 0 },
];

/** How to remember that a screen's picture was refused: for that DM, the channel or the whole server. */
export function withoutPictures(
  { table, placement }: Placed,
  { kind, whose }: Target,
  { code }: DiscordAPIError,
  now: number,
): Change {
  if (kind === 'dm') return warning(table, whose, 'dm-pictures-refused');
  // A press in the channel tells when the permission is back.
  if (code === Codes.MissingPermissions && !isPrivate(table))
    return ['updatePlacement', { tableId: table.id, channelId: placement.channelId }, { mayAttach: false }];
  return ['setUploadsRefused', table.scope, new Date(now)];
}
