import {
  type BaseInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  InteractionContextType,
  MessageFlags,
  type REST,
  type RepliableInteraction,
  Routes,
} from 'discord.js';
import { SECOND } from '../../clock.ts';
import { refuse } from '../../refusal.ts';
import { codeOf } from '../api.ts';
import { decode, type Press } from '../custom-id.ts';
import { mayBeForFiles } from '../errors.ts';
import { asRequest } from '../request.ts';
import type { Payload } from '../screens/parts.ts';
import type { Surface } from '../screens/views.ts';

/** Leaves a second of Discord's three for the deferral to arrive. */
const DEFER_AFTER = 1.8 * SECOND;
const { Ephemeral } = MessageFlags;

/** What a button or a menu's choice asks for; `null` for anything else, or an id that is not ours. */
export function pressOf(interaction: BaseInteraction): Press | null {
  if (!interaction.isMessageComponent()) return null;
  const id = interaction.isStringSelectMenu() ? interaction.values[0] : interaction.customId;
  return decode(id ?? '');
}

/** The private screen that was pressed, if it was one. */
export function pressedSurface(interaction: BaseInteraction): Surface | null {
  if (!interaction.isMessageComponent()) return null;
  if (interaction.message.flags.has(Ephemeral)) return 'panel';
  // A group DM is in no server either, but others read it.
  return interaction.context === InteractionContextType.BotDM ? 'dm' : null;
}

/** The one answer that an interaction gets. If it is slow in coming, the interaction is deferred first. */
export class Reply {
  readonly #interaction: RepliableInteraction;
  readonly #rest: REST;
  readonly #timer: NodeJS.Timeout;
  /** What the token's `@original` is, from the first response on. */
  #original: Promise<'pressed' | 'new'> | null = null;
  /** For the metrics. */
  outcome: 'ok' | 'refused' | 'failed' = 'ok';

  constructor(interaction: RepliableInteraction, onSlow: () => void) {
    this.#interaction = interaction;
    this.#rest = interaction.client.rest;
    // A slow press on a public message gets a private one, so its token can never put a hand on the board.
    const original = pressedSurface(interaction) ? 'pressed' : 'new';
    this.#timer = setTimeout(() => {
      onSlow();
      this.defer(original).catch(() => {});
    }, DEFER_AFTER);
  }

  /** Promises a new private message, or a change to the pressed one. */
  async defer(original: 'pressed' | 'new'): Promise<void> {
    if (this.#original) return;
    const body =
      original === 'new'
        ? { type: Callback.DeferredChannelMessageWithSource, data: { flags: Ephemeral } }
        : { type: Callback.DeferredMessageUpdate };
    await this.#respond(original, { body });
  }

  /** Whether a first response is on its way. If not, none will be until one is asked for. */
  async isDeferred(): Promise<boolean> {
    return (await this.#deferredAs()) !== null;
  }

  /** Rewrites the pressed message. */
  async update(message: Payload): Promise<void> {
    if (await this.#deferredAs()) return this.#edit(message);
    await this.#respond('pressed', asRequest(message, { isEdit: true, response: Callback.UpdateMessage }));
  }

  /** A message that only the presser sees. Says whether the interaction's token can edit it later. */
  privately(message: Payload): Promise<boolean> {
    return this.#privately(message).catch((error: unknown) => {
      // A picture has text to fall back on, but a file that was asked for has none.
      if (message.files?.length && !message.picture && mayBeForFiles(error)) refuse('file-refused');
      throw error;
    });
  }

  async #privately(message: Payload): Promise<boolean> {
    const deferred = await this.#deferredAs();
    const response = Callback.ChannelMessageWithSource;
    if (deferred === 'new') await this.#edit(message);
    else if (deferred) await this.afterwards(message);
    else await this.#respond('new', asRequest(message, { flags: Ephemeral, response }));
    return deferred !== 'pressed';
  }

  /** A message for the whole channel, and its id. Once deferred it is too late for that, and `instead` is said in private. */
  async publicly(message: Payload, instead: Payload): Promise<string | null> {
    if (await this.#deferredAs()) return this.privately(instead).then(() => null);
    const answer = await this.#respond('new', {
      ...asRequest(message, { response: Callback.ChannelMessageWithSource }),
      query: new URLSearchParams({ with_response: 'true' }),
    });
    const { applicationId, token } = this.#interaction;
    const posted =
      (answer as { resource?: { message?: unknown } } | null)?.resource?.message ??
      (await this.#rest.get(Routes.webhookMessage(applicationId, token), { auth: false }));
    return (posted as { id: string }).id;
  }

  /** A message that the whole channel must get. Once deferred, it follows `meanwhile`, which is said in private. */
  async announce(message: Payload, meanwhile: Payload): Promise<void> {
    if (!(await this.publicly(message, meanwhile))) await this.afterwards(message, { isPublic: true });
  }

  /** One more message, once the interaction has its answer. */
  async afterwards(message: Payload, { isPublic = false } = {}): Promise<void> {
    const { applicationId, token } = this.#interaction;
    await this.#rest.post(
      Routes.webhook(applicationId, token),
      asRequest(message, { flags: isPublic ? 0 : Ephemeral, auth: false }),
    );
  }

  finish(): void {
    clearTimeout(this.#timer);
  }

  /** Stops the clock first, so that no deferral can slip in between this and the answer. */
  async #deferredAs(): Promise<'pressed' | 'new' | null> {
    this.finish();
    return this.#original?.catch(() => null) ?? null;
  }

  async #edit(message: Payload): Promise<void> {
    const { applicationId, token } = this.#interaction;
    await this.#rest.patch(
      Routes.webhookMessage(applicationId, token),
      asRequest(message, { isEdit: true, auth: false }),
    );
  }

  #respond(original: 'pressed' | 'new', request: Parameters<REST['post']>[1]): Promise<unknown> {
    this.finish();
    const { id, token } = this.#interaction;
    const sent = this.#rest
      .post(Routes.interactionCallback(id, token), { ...request, auth: false })
      .catch((error: unknown) => {
        // Discord's reply was lost and discord.js sent ours again: the first one stands.
        if (codeOf(error) === Codes.InteractionHasAlreadyBeenAcknowledged) return null;
        this.#original = null;
        throw error;
      });
    this.#original = sent.then(() => original);
    this.#original.catch(() => {});
    return sent;
  }
}
