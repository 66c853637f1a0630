import { channelMention } from 'discord.js';
import { markup } from '../../../message.ts';
import { asPerson } from '../../../players/person.ts';
import { refuse } from '../../../refusal.ts';
import { bringTraining } from '../../../runtime/crews/trainings.ts';
import { remark } from '../../screens/parts.ts';
import { writerFor } from '../../screens/writer.ts';
import type { PressContext } from '../context.ts';
import { actorOf, mayAttach } from '../people.ts';
import { askTable } from '../play/table-request.ts';

export async function pressBringTraining(
  context: PressContext,
  tableId: string,
  board: number,
): Promise<unknown> {
  const { interaction, reply, store, tables, deliveries, style } = context;
  const table = await tables.find(tableId);
  if (!table || table.closed) refuse('table-closed');
  if (table.board !== board) refuse('earlier-attempt');
  const channelId = (await store.channelsOf([tableId])).get(tableId) ?? refuse('channel-has-no-table');
  const person = asPerson(actorOf(interaction));
  const moved = await bringTraining(tables, table, person, (id) => [
    'placeTable',
    id,
    channelId,
    mayAttach(interaction),
  ]);
  if (!moved)
    return askTable(context, { tableId, board, intent: { type: table.attempt ? 'go-on' : 'start' } });
  await deliveries.review(moved);
  return reply.update(
    remark(writerFor(style).text('confirm-moved', { channel: markup(channelMention(channelId)) })),
  );
}
