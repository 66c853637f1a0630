import { markup, message } from '../../message.ts';
import { type Person, personalScope } from '../../players/person.ts';
import type { State } from '../../rules/index.ts';
import { type Opened, openLesson, openReplay, openSolo } from '../../runtime/alone.ts';
import { ANY_GAME } from '../../tables/alone/solo.ts';
import type { Opening } from '../../tables/lobby/opening.ts';
import { withNote } from '../../tables/play/notes.ts';
import { playersAt, type Table } from '../../tables/table.ts';
import type { Start } from '../custom-id.ts';
import { inviteUrl } from '../permissions.ts';
import { hasBotMember } from './channel.ts';
import { askTable, type TableContext } from './table-request.ts';

/** Their own tables follow them from server to server, so no nickname holds there. */
const ownerOf = ({ interaction: { user } }: TableContext): Person => ({
  id: user.id,
  name: user.displayName,
});

/** Shows a private table in a new message, so that no message is ever two tables' screen. */
async function showPrivate(call: TableContext, open: () => Promise<Opened>): Promise<void> {
  const { interaction, reply, store, deliveries } = call;
  if (interaction.isMessageComponent()) await reply.defer('new');
  const { table, reason } = await open();
  // Pictures that were refused elsewhere may be taken here.
  if (await store.uploadsRefusedAt(table.scope))
    await deliveries.changePlacement(table.id, ['setUploadsRefused', table.scope, null]);
  const intent = { type: table.attempt ? 'look' : 'start' } as const;
  return askTable(call, { tableId: table.id, board: null, intent, reason, isOpening: true });
}

function withInvitation(table: Table, applicationId: string): Table {
  const note = message('alone-invite', { invite: markup(inviteUrl(applicationId)) });
  return playersAt(table)[0]?.unread?.some(({ text, board }) => text.id === note.id && board === table.board)
    ? table
    : withNote(table, 0, note, 'table');
}

export function playSolo(call: TableContext, wish: Omit<Opening, 'scope' | 'host'>): Promise<void> {
  const { interaction, tables } = call;
  const host = ownerOf(call);
  return showPrivate(call, async () => {
    const opened = await openSolo(tables, { ...wish, host, scope: personalScope(host.id) });
    if (interaction.guildId && !hasBotMember(interaction))
      await tables.change(opened.table.id, (table) => withInvitation(table, interaction.applicationId));
    return opened;
  });
}

export const learn = (call: TableContext, lesson: number | null): Promise<void> =>
  showPrivate(call, () => openLesson(call.tables, ownerOf(call), lesson));

export const replayFrom = (call: TableContext, finished: State, plays: number): Promise<void> =>
  showPrivate(call, () => openReplay(call.tables, ownerOf(call), finished, plays));

/** A button that stands for a command. */
export function pressStart(call: TableContext, what: Start): Promise<void> {
  switch (what) {
    case 'learn':
      return learn(call, null);
    case 'first-mission':
      return playSolo(call, { ...ANY_GAME, game: 'planet-nine', mission: 1 });
  }
}
