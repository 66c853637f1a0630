import type { ChatInputCommandInteraction } from 'discord.js';
import { asPerson } from '../../players/person.ts';
import { open } from '../../runtime/opening.ts';
import type { Change } from '../../store/calls.ts';
import type { Opening } from '../../tables/lobby/opening.ts';
import { boardAddress } from '../delivery/boards.ts';
import { render } from '../delivery/render.ts';
import type { Payload } from '../screens/parts.ts';
import { remark } from '../screens/parts.ts';
import { writerFor } from '../screens/writer.ts';
import { requireRoomForBoard } from './channel.ts';
import type { InteractionContext } from './context.ts';
import { actorOf, mayAttach, serverOf } from './people.ts';

/** Opens a table, and answers with its lobby. If that answer is lost, the lobby is posted like any board. */
export async function openTable(
  { interaction, reply, store, tables, deliveries, style }: InteractionContext<ChatInputCommandInteraction>,
  wish: Pick<Opening, 'game' | 'mission' | 'difficulty' | 'crew'>,
): Promise<void> {
  const guildId = serverOf(interaction);
  await requireRoomForBoard(interaction);
  const { channelId } = interaction;
  const opening = { ...wish, scope: guildId, host: asPerson(actorOf(interaction)) };
  let release = () => {};
  const claim = (tableId: string): Change[] => {
    release = deliveries.hold(tableId);
    return [['placeTable', tableId, channelId, mayAttach(interaction)]];
  };
  try {
    const placed = await deliveries.placed(
      await open(tables, opening, { replaces: await store.tableIdIn(channelId), claim }),
    );
    const target = { kind: 'board', whose: `${placed.table.board}` } as const;
    const send = async (message: Payload) => {
      const messageId = await reply.publicly(message, remark(writerFor(style).text('table-opened')));
      return messageId ? boardAddress(placed.placement, messageId) : null;
    };
    await deliveries.answer(placed, { ...target, rendered: render(placed, target, style), send });
  } finally {
    release();
  }
}
