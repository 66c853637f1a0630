import type { DiscordAPIError } from 'discord.js';
import type { Logger } from 'pino';
import type { Tables } from '../../runtime/tables.ts';
import type { Change } from '../../store/calls.ts';
import type { Table } from '../../tables/table.ts';
import type { Api, Urgency } from '../api.ts';
import type { CardEmoji } from '../emoji.ts';
import type { Pictures } from '../pictures.ts';
import type { Placement } from '../placement.ts';
import type { Payload } from '../screens/parts.ts';
import type { Styles } from '../styles.ts';
import type { ChannelActivity } from './channel-activity.ts';
import type { Rendered } from './render.ts';
import type { Address, Screen, ScreenKind } from './screen.ts';

export interface DeliveryServices {
  readonly api: Api;
  readonly tables: Tables;
  readonly pictures: Pictures;
  readonly emoji: CardEmoji;
  readonly styles: Styles;
  readonly activity: ChannelActivity;
  readonly log: Logger;
  observe(kind: ScreenKind, outcome: 'ok' | 'failed' | 'refused'): void;
  onFallback(what: string): void;
}

/** What an update knows of its table. Read `table` afresh after every wait: the game goes on meanwhile. */
export interface DeliveryContext {
  readonly services: DeliveryServices;
  readonly table: Table;
  readonly placement: Placement;
  readonly now: number;
  /** The last holder died, so a message that is posted now may turn out to be one that it posted. */
  readonly inDoubt: boolean;
  screen(kind: ScreenKind, whose: string | number, tag?: string): Screen;
  render(screen: Screen): Rendered;
  /** Waits for the bot's turn to make a request. Rejects if the table is no longer this process's by then. */
  turn(urgency: Urgency): Promise<void>;
  /** The same for an edit by token, which runs once there is room for it. */
  whenFree(edit: () => Promise<void>): Promise<void>;
  moveTo(screen: Screen, address: Address): Promise<void>;
  /** Moves a screen to a new message. The old one is noted as a stray, so that neither a failure nor a restart leaves two. */
  replace(screen: Screen, address: Address, leftOver?: Address | null): Promise<void>;
  forget(screen: Screen): Promise<void>;
  /** Sends a screen with its picture, and notes what it now shows: nothing certain, if `mayBeRepeat`. */
  send<Result>(
    screen: Screen,
    rendered: Rendered,
    send: (message: Payload) => Promise<Result>,
    mayBeRepeat?: boolean,
  ): Promise<Result>;
  /** Saves a change to the table's placement, and reads it back. */
  changePlacement(change: Change): Promise<void>;
  /** Logs and counts an error that Discord would only repeat, so that the caller may fall back. Throws any other. */
  accept(screen: Screen, error: unknown): DiscordAPIError;
}

/** What would bring a screen up to date; `null` if it is. */
export type Update = (() => Promise<void>) | null;
