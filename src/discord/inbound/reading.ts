import { MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { toRecord } from '../../records/index.ts';
import { refuse } from '../../refusal.ts';
import type { Game } from '../../rules/index.ts';
import { openLogbook } from '../../runtime/logbook.ts';
import type { PastAttempt } from '../../runtime/lookup.ts';
import { finishedAttempt } from '../../runtime/lookup.ts';
import type { Debrief } from '../../solver/index.ts';
import { tableView } from '../../tables/views.ts';
import type { Reading, Request, TablePress } from '../custom-id.ts';
import { replayPage, verdictPage } from '../screens/debrief/debrief.ts';
import { logbookPage, logbookPicture } from '../screens/logbook/logbook.ts';
import { ACCENTS, container } from '../screens/parts.ts';
import { reading } from '../screens/play/reading.ts';
import { penFor } from '../screens/text.ts';
import type { PressContext } from './context.ts';
import type { TableContext } from './table-request.ts';

/** Kept so that stepping through a winning line stays on the same line, and a whole crew's presses cost one search. */
const debriefs = new LRUCache<string, Promise<Debrief | null>>({ max: 200 });

async function debriefOf({ workers }: PressContext, { id, state }: PastAttempt): Promise<Debrief | null> {
  const search = debriefs.get(id) ?? workers.debrief(state);
  debriefs.set(id, search);
  const found = await search;
  if (!found) debriefs.delete(id);
  return found;
}

export async function showDebrief(
  call: PressContext,
  press: TablePress,
  { page, trick }: Extract<Request, { type: 'debrief' }>,
) {
  const { interaction, reply, tables, emoji } = call;
  const past = (await finishedAttempt(tables.store, press.tableId, press.board)) ?? refuse('debrief-missing');
  if (
    past.scope !== interaction.guildId &&
    !past.participants.some(({ userId }) => userId === interaction.user.id)
  ) {
    refuse('debrief-private');
  }
  if (page === 'record') {
    const record = toRecord(past.state, past.id) ?? refuse('record-missing');
    const file = { name: `crew-${past.id}.jsonl`, data: Buffer.from(`${JSON.stringify(record)}\n`) };
    return reply.privately(
      container(ACCENTS.rest, 'This attempt’s record, which `crew referee` and `crew solve` can read.', file),
    );
  }
  const isOpening = trick === 0 || !interaction.message.flags.has(MessageFlags.Ephemeral);
  const needsSolver = page !== 'replay' && past.state.ending?.outcome === 'lost';
  if (needsSolver && !debriefs.has(past.id)) await reply.defer(isOpening ? 'new' : 'pressed');
  const scene = {
    place: { id: press.tableId, board: press.board },
    state: past.state,
    pen: penFor(past.state.plan.game, past.participants, emoji.style.faces),
    debrief: needsSolver ? await debriefOf(call, past) : null,
  };
  const message = page === 'verdict' ? verdictPage(scene) : replayPage(scene, page, trick);
  return isOpening ? reply.privately(message) : reply.update(message);
}

export async function showReading(
  { reply, tables, emoji }: PressContext,
  { tableId }: TablePress,
  what: Reading,
) {
  const table = (await tables.find(tableId)) ?? refuse('table-closed');
  return reply.privately(reading(tableView(table), what, emoji.style));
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
    scope: interaction.guildId,
  });
  const text = logbookPage(logbook, style, page);
  // The text is the answer. The picture follows when it is drawn.
  const isEditable = page === 0 ? await reply.privately(text) : await reply.update(text).then(() => true);
  const picture = isEditable && (await logbookPicture(logbook, style, workers));
  if (picture) await reply.update(logbookPage(logbook, style, page, picture)).catch(() => {});
}
