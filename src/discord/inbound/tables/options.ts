import type { Intent } from '../../../tables/intents.ts';
import { tableView } from '../../../tables/views.ts';
import { optionsScreen } from '../../screens/lobby/options.ts';
import { writerFor } from '../../screens/writer.ts';
import { actorOf } from '../people.ts';
import type { TableContext } from '../play/table-request.ts';

/** With no change, opens the screen in a message of its own, so that it never takes the place of a hand. */
export async function showOptions(
  { interaction, tables, reply, styles }: TableContext,
  tableId: string,
  change?: Extract<Intent, { type: 'options' | 'invite' }>,
): Promise<unknown> {
  // Options belong to the table, so their screen outlives the board that it was opened from.
  const intent = change ?? ({ type: 'options', options: {} } as const);
  const request = { actor: actorOf(interaction), intent, board: null };
  const table = await tables.act(tableId, request, { interactionId: interaction.id });
  const view = tableView(table);
  const screen = optionsScreen(
    view,
    writerFor(styles.ofCaller(interaction, table), view),
    interaction.guildId === table.scope,
    styles.languages,
  );
  return change ? reply.update(screen) : reply.privately(screen);
}
