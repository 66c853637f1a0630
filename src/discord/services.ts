import type { MessageComponentInteraction } from 'discord.js';
import type { Logger } from 'pino';
import type { Tables } from '../tables/tables.ts';
import type { Workers } from '../workers/index.ts';
import type { Dispatch } from './delivery/dispatch.ts';
import type { CardEmoji } from './emoji.ts';
import type { Reply } from './reply.ts';

/** What any interaction may call on. */
export interface Services {
  readonly tables: Tables;
  readonly dispatch: Dispatch;
  readonly workers: Workers;
  readonly emoji: CardEmoji;
  readonly log: Logger;
}

/** One interaction, with its one answer. */
export interface Call<Interaction> extends Services {
  readonly interaction: Interaction;
  readonly reply: Reply;
}

export type PressCall = Call<MessageComponentInteraction>;
