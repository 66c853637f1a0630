import { channelMention } from 'discord.js';
import { markup } from '../../../message.ts';
import type { TableView } from '../../../tables/views.ts';
import { primary, tableButton } from '../common.ts';
import { type Payload, remark } from '../parts.ts';
import type { Writer } from '../writer.ts';

/** For a table that cannot start, because its crew's training is open in that channel, or in none. */
export const trainingElsewhere = (
  table: Pick<TableView, 'id' | 'board'>,
  channelId: string | undefined,
  { text, label }: Writer,
): Payload =>
  remark(
    channelId
      ? text('training-at', { channel: markup(channelMention(channelId)) })
      : text('training-elsewhere'),
    tableButton(table, label('training-at.label'), { type: 'bring-training' }, primary),
  );
