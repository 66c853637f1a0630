import { refuse } from '../../../refusal.ts';
import type { Game } from '../../../rules/index.ts';
import { openLogbook } from '../../../runtime/crews/logbook.ts';
import { requireAccess } from '../../../tables/alone/solo.ts';
import { tableView } from '../../../tables/views.ts';
import type { Reading, TablePress } from '../../custom-id.ts';
import { logbookPage, logbookPicture } from '../../screens/logbook/logbook.ts';
import { reading } from '../../screens/play/reading.ts';
import { scopeOf } from '../channel.ts';
import type { PressContext } from '../context.ts';
import type { TableContext } from './table-request.ts';

export async function showReading(
  { interaction, reply, tables, styles }: PressContext,
  { tableId }: TablePress,
  what: Reading,
) {
  const table = (await tables.find(tableId)) ?? refuse('table-closed');
  requireAccess(table, interaction.user.id);
  return reply.privately(reading(tableView(table), what, styles.ofCaller(interaction, table)));
}

/** Page 0 opens a logbook in a new message; any other turns to that page. */
export async function showLogbook(
  { interaction, reply, tables, workers, style }: TableContext,
  crewId: string,
  game: Game | null,
  page: number,
) {
  const logbook = await openLogbook(tables.store, crewId, game, {
    id: interaction.user.id,
    scope: scopeOf(interaction),
  });
  const text = logbookPage(logbook, style, page);
  // The text is the answer. The picture follows when it is drawn.
  const isEditable = page === 0 ? await reply.privately(text) : await reply.update(text).then(() => true);
  const picture = isEditable && (await logbookPicture(logbook, style, workers));
  if (picture) await reply.update(logbookPage(logbook, style, page, picture)).catch(() => {});
}
