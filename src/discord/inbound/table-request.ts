import type { ChatInputCommandInteraction, MessageComponentInteraction } from 'discord.js';
import { Refusal, refuse } from '../../refusal.ts';
import type { Actor, Intent } from '../../tables/intents.ts';
import { playerAt, type Table } from '../../tables/table.ts';
import { playerView } from '../../tables/views.ts';
import { isMalformed } from '../api.ts';
import { editionOf, render } from '../delivery/render.ts';
import { type Address, TOKEN_LIFE } from '../delivery/screen.ts';
import { remark } from '../screens/parts.ts';
import { panel } from '../screens/play/panel.ts';
import { writerFor } from '../screens/writer.ts';
import type { InteractionContext } from './context.ts';
import { actorOf } from './people.ts';
import { pressedSurface } from './reply.ts';

export type TableContext = InteractionContext<MessageComponentInteraction | ChatInputCommandInteraction>;

export interface TableRequest {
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

async function outcomeOf(
  call: TableContext,
  actor: Actor,
  { tableId, board, intent }: TableRequest,
): Promise<Outcome> {
  const { tables, interaction, reply, emoji } = call;
  const from = { board, interactionId: interaction.id };
  try {
    return { table: await tables.act(tableId, actor, intent, from) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    reply.outcome = 'refused';
    const found = (await tables.find(tableId)) ?? refuse('table-closed');
    // A refused press still shows that its player is here.
    const table =
      playerAt(found, actor.id) && !found.closed
        ? await tables.act(tableId, actor, { type: 'look' }, from)
        : found;
    return { table, reason: writerFor(emoji.style, table).text(refusal.reason) };
  }
}

/** An ephemeral message goes by the id of the interaction that made it, which is known before it is sent. */
function answeredOn({ interaction }: TableContext): string {
  const pressed = pressedSurface(interaction);
  if (!pressed || !interaction.isMessageComponent()) return interaction.id;
  const { id, interactionMetadata } = interaction.message;
  return pressed === 'panel' ? (interactionMetadata?.id ?? id) : id;
}

/** Answers with the player's panel: in place if they pressed a private screen, and otherwise in a new one. */
async function showPanel(call: TableContext, userId: string, { table, reason }: Outcome): Promise<void> {
  const { interaction, reply, deliveries: dispatch, emoji, tables } = call;
  const pressed = pressedSurface(interaction);
  const kind = pressed ?? 'panel';
  const { message: usual, fingerprint } = render(table, kind, userId, emoji.style);
  const view = reason ? playerView(table, userId) : null;
  const refusal = view ? panel(view, emoji.style, kind, reason) : undefined;
  const message = refusal ?? usual;
  const expected: Address = {
    edition: pressed ? editionOf(table) : '',
    channelId: interaction.channelId,
    messageId: answeredOn(call),
    token: interaction.token,
    expiresAt: new Date(tables.setup.clock.now() + TOKEN_LIFE),
  };
  const send = () => (pressed ? reply.update(message) : reply.privately(message)).then(() => expected);
  // Filed under the fingerprint without the reason, so that the reason stays until something changes.
  await dispatch.answer(table.id, { kind, whose: userId, fingerprint, refusal, expected, send });
}

/** A lobby has no picture, so the press itself can redraw it. Otherwise that is left to the table's courier. */
async function showLobby(
  { reply, deliveries: dispatch, emoji }: TableContext,
  table: Table,
  messageId: string,
): Promise<void> {
  const address = await dispatch.boardOf(table);
  if (await reply.isDeferred()) return void (await reply.privately(remark('Done.')));
  if (address?.messageId !== messageId) return reply.defer('pressed');
  const { message, fingerprint } = render(table, 'board', `${table.board}`, emoji.style);
  const send = () => reply.update(message).then(() => address);
  await dispatch.answer(table.id, { kind: 'board', whose: table.board, fingerprint, send });
}

async function answer(
  call: TableContext,
  userId: string,
  ask: TableRequest,
  outcome: Outcome,
): Promise<unknown> {
  const { interaction, reply } = call;
  const { table, reason } = outcome;
  const isSeated = playerAt(table, userId) !== undefined;
  if (!reason && ask.confirm) return reply.privately(remark(ask.confirm(table)));
  if (pressedSurface(interaction)) {
    // Whoever no longer holds the seat stops seeing its hand.
    return isSeated || !reason ? showPanel(call, userId, outcome) : reply.update(remark(`⚠️ ${reason}`));
  }
  if (reason) {
    const hasPanel = isSeated && table.attempt && !table.closed && interaction.isMessageComponent();
    return hasPanel ? showPanel(call, userId, outcome) : reply.privately(remark(`⚠️ ${reason}`));
  }
  if (!interaction.isMessageComponent() || ask.intent.type === 'look')
    return showPanel(call, userId, outcome);
  const isInPlay = table.attempt !== null && ask.board === table.board;
  return isInPlay ? showPanel(call, userId, outcome) : showLobby(call, table, interaction.message.id);
}

/** The way of every request to a table: decide and commit, answer, and only then deliver to everyone else. */
export async function askTable(call: TableContext, ask: TableRequest): Promise<void> {
  const actor = actorOf(call.interaction);
  const release = call.deliveries.hold(ask.tableId);
  try {
    const outcome = await outcomeOf(call, actor, ask);
    await answer(call, actor.id, ask, outcome).catch((error: unknown) => {
      if (!isMalformed(error)) throw error;
      call.emoji.distrust();
      return answer(call, actor.id, ask, outcome);
    });
  } finally {
    release();
  }
}
