import { type ChatInputCommandInteraction, type MessageComponentInteraction, MessageFlags } from 'discord.js';
import type { Actor, Intent } from '../tables/intents.ts';
import { CLOSED, Refusal, refuse } from '../tables/refusal.ts';
import { playerAt, type Table } from '../tables/table.ts';
import { playerView } from '../tables/views.ts';
import { boardAddress } from './delivery/boards.ts';
import { editionOf, render } from './delivery/render.ts';
import { type Address, TOKEN_LIFE } from './delivery/screen.ts';
import { actorOf } from './people.ts';
import { panel, type Surface } from './screens/panel.ts';
import { remark } from './screens/parts.ts';
import { refusalText } from './screens/refusal.ts';
import { penFor } from './screens/text.ts';
import type { Call } from './services.ts';

export type TableCall = Call<MessageComponentInteraction | ChatInputCommandInteraction>;

export interface Ask {
  readonly tableId: string;
  /** The board that a button was made for; `null` for a command. */
  readonly board: number | null;
  readonly intent: Intent;
  /** What a command says once it is done. Without it, the answer is the player's panel. */
  confirm?(table: Table): string;
}

interface Outcome {
  readonly table: Table;
  readonly reason?: string;
}

/** The private screen that was pressed, if it was one. */
function pressedSurface({ interaction }: TableCall): Surface | null {
  if (!interaction.isMessageComponent()) return null;
  if (interaction.message.flags.has(MessageFlags.Ephemeral)) return 'panel';
  return interaction.guildId ? null : 'dm';
}

async function attempt(call: TableCall, actor: Actor, { tableId, board, intent }: Ask): Promise<Outcome> {
  const { tables, interaction, reply, emoji } = call;
  const from = { board, interactionId: interaction.id };
  try {
    return { table: await tables.act(tableId, actor, intent, from) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    reply.outcome = 'refused';
    const found = (await tables.find(tableId)) ?? refuse(CLOSED);
    // A refused press still shows that its player is here.
    const table =
      playerAt(found, actor.id) && !found.closed
        ? await tables.act(tableId, actor, { type: 'look' }, from)
        : found;
    return { table, reason: refusalText(refusal, penFor(table.game, table.sitters, emoji.faces)) };
  }
}

/** Answers with the player's panel: in place if they pressed a private screen, and otherwise in a new one. */
async function showPanel(call: TableCall, userId: string, { table, reason }: Outcome): Promise<void> {
  const { interaction, reply, dispatch, emoji, tables } = call;
  const pressed = pressedSurface(call);
  const kind = pressed ?? 'panel';
  const rendered = render(table, kind, userId, emoji.faces);
  const view = reason ? playerView(table, userId) : null;
  const message = view ? panel(view, emoji.faces, kind, reason) : rendered.message;
  const address: Address = {
    edition: pressed ? editionOf(table) : '',
    channelId: interaction.channelId,
    messageId: pressed && interaction.isMessageComponent() ? interaction.message.id : '',
    token: interaction.token,
    expiresAt: new Date(tables.setup.clock.now() + TOKEN_LIFE),
  };
  const send = async () =>
    (pressed ? await reply.update(message).then(() => true) : await reply.privately(message))
      ? address
      : null;
  // Filed under the fingerprint without the reason, so that the reason stays until something changes.
  await dispatch.answer(table.id, { kind, whose: userId, fingerprint: rendered.fingerprint, send });
}

/** A lobby has no picture, so the press itself can redraw it. */
async function showLobby(
  { reply, dispatch, emoji }: TableCall,
  table: Table,
  messageId: string,
): Promise<void> {
  const { message, fingerprint } = render(table, 'board', `${table.board}`, emoji.faces);
  const send = () => reply.update(message).then(() => boardAddress(table, messageId));
  await dispatch.answer(table.id, { kind: 'board', whose: table.board, fingerprint, send });
}

async function answer(call: TableCall, userId: string, ask: Ask, outcome: Outcome): Promise<unknown> {
  const { interaction, reply, dispatch } = call;
  const { table, reason } = outcome;
  const isSeated = playerAt(table, userId) !== undefined;
  if (!reason && ask.confirm) return reply.privately(remark(ask.confirm(table)));
  if (pressedSurface(call)) {
    // Whoever no longer holds the seat stops seeing its hand.
    return isSeated || !reason ? showPanel(call, userId, outcome) : reply.update(remark(`⚠️ ${reason}`));
  }
  if (reason) {
    const hasPanel = isSeated && table.attempt && !table.closed && interaction.isMessageComponent();
    return hasPanel ? showPanel(call, userId, outcome) : reply.privately(remark(`⚠️ ${reason}`));
  }
  if (!interaction.isMessageComponent() || ask.intent.type === 'look')
    return showPanel(call, userId, outcome);
  const { id } = interaction.message;
  if (ask.board !== table.board) return reply.defer('pressed');
  if (table.attempt) return showPanel(call, userId, outcome);
  return dispatch.isBoard(table, id) ? showLobby(call, table, id) : reply.defer('pressed');
}

/** The way of every request to a table: decide and commit, answer, and only then deliver to everyone else. */
export async function askTable(call: TableCall, ask: Ask): Promise<void> {
  const actor = actorOf(call.interaction);
  const release = call.dispatch.hold(ask.tableId);
  try {
    await answer(call, actor.id, ask, await attempt(call, actor, ask));
  } finally {
    release();
  }
}
