// Gives a table a channel.

import { channelMention } from 'discord.js';
import { markup, message } from '../../../message.ts';
import { refuse } from '../../../refusal.ts';
import type { Change } from '../../../store/calls.ts';
import type { Table } from '../../../tables/table.ts';
import { writerFor } from '../../screens/writer.ts';
import { obstacleIn, requireRoomForBoard } from '../channel.ts';
import { mayAttach } from '../people.ts';
import { askTable, type TableContext } from '../play/table-request.ts';

const placedHere = ({ interaction }: TableContext, tableId: string): Change => [
  'placeTable',
  tableId,
  interaction.channelId,
  mayAttach(interaction),
];

/** It is the host's to move, unless it cannot be shown where it is. */
export async function moveHere(context: TableContext, table: Table): Promise<void> {
  const { interaction, deliveries, style } = context;
  await requireRoomForBoard(interaction);
  const { channelId, trouble } = (await deliveries.placed(table)).placement;
  const channel = markup(channelMention(interaction.channelId));
  await askTable(context, {
    tableId: table.id,
    board: null,
    intent: { type: channelId && !trouble ? 'move-table' : 'look' },
    also: placedHere(context, table.id),
    confirm: () => writerFor(style).text('confirm-moved', { channel }),
  });
}

/** Opens the player's panel. A table without a channel also takes this one, if it is free. */
export async function resume(context: TableContext, tableId: string): Promise<void> {
  const { interaction, store, tables } = context;
  const { scope } = (await tables.find(tableId)) ?? refuse('table-closed');
  const look = { tableId, board: null, intent: { type: 'look' } } as const;
  if (scope !== interaction.guildId || (await store.channelsOf([tableId])).has(tableId))
    return askTable(context, look);
  const isTaken = (await store.tableIdIn(interaction.channelId)) !== null;
  const reason = isTaken ? message('channel-occupied') : await obstacleIn(interaction);
  return askTable(context, reason ? { ...look, reason } : { ...look, also: placedHere(context, tableId) });
}
