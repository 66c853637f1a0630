import type { ChatInputCommandInteraction } from 'discord.js';
import { refuse } from '../../refusal.ts';
import type { Opening } from '../../tables/lobby/opening.ts';
import { boardAddress } from '../delivery/boards.ts';
import { render } from '../delivery/render.ts';
import { missingFor } from '../permissions.ts';
import { remark } from '../screens/parts.ts';
import type { InteractionContext } from './context.ts';
import { actorOf, serverOf } from './people.ts';

/** A command can be answered anywhere, but a board needs the bot's own permissions. */
export function requireRoomForBoard({ appPermissions, channel }: ChatInputCommandInteraction): void {
  const missing = missingFor(appPermissions, channel?.isThread() ?? false);
  if (missing.length > 0) {
    refuse('permissions-missing', { names: missing });
  }
}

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
  requireRoomForBoard(interaction);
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
