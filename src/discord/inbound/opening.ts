import type { ChatInputCommandInteraction } from 'discord.js';
import type { Opening } from '../../tables/lobby/opening.ts';
import { boardAddress } from '../delivery/boards.ts';
import { render } from '../delivery/render.ts';
import { remark } from '../screens/parts.ts';
import { requireRoomForBoard } from './channel.ts';
import type { InteractionContext } from './context.ts';
import { actorOf, serverOf } from './people.ts';

/** Opens a table, and answers with its lobby. If that answer is lost, the lobby is posted like any board. */
export async function openTable(
  {
    interaction,
    reply,
    tables,
    deliveries: dispatch,
    emoji,
  }: InteractionContext<ChatInputCommandInteraction>,
  wish: Pick<Opening, 'game' | 'mission' | 'difficulty' | 'crew'>,
): Promise<void> {
  const guildId = serverOf(interaction);
  await requireRoomForBoard(interaction);
  const { id, name, venue } = actorOf(interaction);
  const opening = {
    ...wish,
    guildId,
    channelId: interaction.channelId,
    mayAttach: venue?.mayAttach ?? false,
    host: { id, name },
  };
  let release = () => {};
  try {
    const table = await tables.open(opening, (tableId) => {
      release = dispatch.hold(tableId);
    });
    const { message, fingerprint } = render(table, 'board', `${table.board}`, emoji.style);
    const send = async () => {
      const messageId = await reply.publicly(message, remark('Your table is open.'));
      return messageId ? boardAddress(table, messageId) : null;
    };
    await dispatch.answer(table.id, { kind: 'board', whose: table.board, fingerprint, send });
  } finally {
    release();
  }
}
