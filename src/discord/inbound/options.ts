import type { Options } from '../../tables/table.ts';
import { tableView } from '../../tables/views.ts';
import { optionsScreen } from '../screens/lobby/options.ts';
import { writerFor } from '../screens/writer.ts';
import { actorOf } from './people.ts';
import type { TableContext } from './table-request.ts';

/** With no change, opens the screen in a message of its own, so that it never takes the place of a hand. */
export async function showOptions(
  { interaction, tables, reply, style }: TableContext,
  tableId: string,
  options: Partial<Options>,
): Promise<unknown> {
  // Options belong to the table, so their screen outlives the board that it was opened from.
  const request = { actor: actorOf(interaction), intent: { type: 'options', options }, board: null } as const;
  const table = tableView(await tables.act(tableId, request, { interactionId: interaction.id }));
  const screen = optionsScreen(table, writerFor(style, table));
  return Object.keys(options).length > 0 ? reply.update(screen) : reply.privately(screen);
}
