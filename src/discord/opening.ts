import type { ChatInputCommandInteraction } from 'discord.js';
import { listed } from '../rules/index.ts';
import type { Opening } from '../tables/opening.ts';
import { refuse } from '../tables/refusal.ts';
import { boardAddress } from './delivery/boards.ts';
import { render } from './delivery/render.ts';
import { actorOf, serverOf } from './people.ts';
import { missingFor } from './permissions.ts';
import { remark } from './screens/parts.ts';
import type { Call } from './services.ts';

/** A command can be answered anywhere, but a board needs the bot's own permissions. */
export function requireRoomForBoard({ appPermissions, channel }: ChatInputCommandInteraction): void {
  const missing = missingFor(appPermissions, channel?.isThread() ?? false);
  if (missing.length > 0) {
    refuse(
      `I cannot keep a board here without ${listed(missing)}. Ask an admin to allow that, or use another channel.`,
    );
  }
}

/** Opens a table, and answers with its lobby. If that answer is lost, the lobby is posted like any board. */
export async function openTable(
  { interaction, reply, tables, dispatch, emoji }: Call<ChatInputCommandInteraction>,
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
    const { message, fingerprint } = render(table, 'board', `${table.board}`, emoji.faces);
    const send = async () => {
      const messageId = await reply.publicly(message, remark('Your table is open.'));
      return messageId ? boardAddress(table, messageId) : null;
    };
    await dispatch.answer(table.id, { kind: 'board', whose: table.board, fingerprint, send });
  } finally {
    release();
  }
}
