import { createHash } from 'node:crypto';
import {
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  MessageFlags,
  REST,
  type RESTOptions,
  type RequestData,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import PQueue from 'p-queue';
import { MINUTE, SECOND } from '../clock.ts';
import { asRequest } from './request.ts';
import type { Payload } from './screens/parts.ts';

/** A little under Discord's 50, since its second and ours do not begin together. */
const REQUESTS_PER_SECOND = 48;

/** Each request under way takes a connection, and opening hundreds at once would hold up the answers to presses. */
const TOKEN_EDITS_AT_ONCE = 64;

/** When there is more to send than Discord allows, each kind has a head start in the queue, so none waits for ever. */
const HEAD_START = { tidy: 0, edit: 10 * SECOND, post: MINUTE } as const;
export type Urgency = keyof typeof HEAD_START;

export const codeOf = (error: unknown): number | null =>
  error instanceof DiscordAPIError ? Number(error.code) : null;

/** Discord took the request for a bad one, as it does when a message has an emoji that has been deleted. */
export const isMalformed = (error: unknown): boolean => codeOf(error) === Codes.InvalidFormBodyOrContentType;

/** For a request that nothing hangs on, so that a refusal is the end of the matter. Says whether it was taken. */
export async function unlessRefused(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (codeOf(error) === null) throw error;
    return false;
  }
}

export const digest = (...parts: readonly unknown[]): string =>
  createHash('sha1').update(JSON.stringify(parts)).digest('base64url').slice(0, 20);

/** Discord answers an edit with the whole message, which is not worth parsing. */
async function patch(rest: REST, fullRoute: RouteLike, request: RequestData): Promise<void> {
  await (await rest.queueRequest({ fullRoute, method: RequestMethod.Patch, ...request })).arrayBuffer();
}

/** A message that an interaction's token reaches: the interaction's own, or one of its follow-ups. */
export interface ByToken {
  readonly token: string;
  readonly messageId: string;
  readonly isFollowUp: boolean;
}

/**
 * The requests that keep messages up to date. None waits out a rate limit here: it fails, and what is
 * sent afterwards is what is true by then.
 */
export class Api {
  readonly #applicationId: string;
  readonly #bot: REST;
  /** Edits by an interaction's token are outside the bot's 50 a second, which discord.js would count them against. */
  readonly #tokens: REST;
  readonly #turns: PQueue;
  readonly #tokenEdits = new PQueue({ concurrency: TOKEN_EDITS_AT_ONCE });

  /** `share` is this process's part of the bot's allowance. */
  constructor(token: string, applicationId: string, options: Partial<RESTOptions>, share: number) {
    const impatient = {
      ...options,
      rejectOnRateLimit: () => true,
      retries: 1,
      timeout: 8 * SECOND,
      handlerSweepInterval: MINUTE / 2,
    };
    this.#applicationId = applicationId;
    this.#bot = new REST(impatient).setToken(token);
    this.#tokens = new REST({ ...impatient, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.#turns = new PQueue({ concurrency: Math.max(1, Math.floor(REQUESTS_PER_SECOND * share)) });
  }

  /** Waits until one more request with the bot's token may be made. */
  turn(urgency: Urgency): Promise<void> {
    return new Promise((go) => {
      // Each keeps its place for a second. The queue's own intervals go by the clock, which may be put back.
      const take = () => {
        go();
        return new Promise((free) => setTimeout(free, SECOND).unref());
      };
      void this.#turns.add(take, { priority: HEAD_START[urgency] - performance.now() });
    });
  }

  /** discord.js times its limits by the clock, so once that is put back it would wait for as long as the step. */
  forgetLimits(gatewaysRest: REST): void {
    for (const rest of [this.#bot, this.#tokens, gatewaysRest]) {
      rest.globalReset = 0;
      rest.handlers.clear();
    }
  }

  /** Runs an edit by token when there is room for it. */
  whenFree(edit: () => Promise<void>): Promise<void> {
    return this.#tokenEdits.add(edit);
  }

  /** Gives the new message's id. A repeat of the nonce gives the first one's, and posts nothing. */
  async post(channelId: string, message: Payload, nonce: string, flags = 0): Promise<string> {
    const request = asRequest(message, { flags, nonce });
    return ((await this.#bot.post(Routes.channelMessages(channelId), request)) as { id: string }).id;
  }

  async edit(channelId: string, messageId: string, message: Payload): Promise<void> {
    await patch(this.#bot, Routes.channelMessage(channelId, messageId), asRequest(message, { isEdit: true }));
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.#bot.delete(Routes.channelMessage(channelId, messageId));
  }

  async openDm(userId: string): Promise<string> {
    return (
      (await this.#bot.post(Routes.userChannels(), { body: { recipient_id: userId } })) as { id: string }
    ).id;
  }

  async editByToken(message: ByToken, payload: Payload): Promise<void> {
    await patch(this.#tokens, this.#routeTo(message), asRequest(payload, { isEdit: true, auth: false }));
  }

  async removeByToken(message: ByToken): Promise<void> {
    await this.#tokens.delete(this.#routeTo(message), { auth: false });
  }

  /** Posts a private message at the bottom of the token's channel, and gives its id. */
  async followUp(token: string, payload: Payload): Promise<string> {
    const request = asRequest(payload, { flags: MessageFlags.Ephemeral, auth: false });
    return ((await this.#tokens.post(Routes.webhook(this.#applicationId, token), request)) as { id: string })
      .id;
  }

  #routeTo({ token, messageId, isFollowUp }: ByToken): RouteLike {
    return Routes.webhookMessage(this.#applicationId, token, isFollowUp ? messageId : '@original');
  }

  stop(): void {
    this.#turns.clear();
    this.#tokenEdits.clear();
    for (const rest of [this.#bot, this.#tokens]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }
}
