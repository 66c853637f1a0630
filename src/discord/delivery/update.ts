import type { Logger } from 'pino';
import type { Tables } from '../../runtime/tables.ts';
import type { Table } from '../../tables/table.ts';
import type { Workers } from '../../workers/index.ts';
import type { Api, Urgency } from '../api.ts';
import type { CardEmoji } from '../emoji.ts';
import type { ChannelActivity } from './channel-activity.ts';
import type { Address, Kind, Rendered, Screen } from './screen.ts';

export interface DeliveryServices {
  readonly api: Api;
  readonly tables: Tables;
  readonly workers: Workers;
  readonly emoji: CardEmoji;
  readonly chatter: ChannelActivity;
  readonly log: Logger;
  observe(kind: Kind, outcome: 'ok' | 'failed'): void;
}

/** What an errand knows of its table. Read `table` afresh after every wait: the game goes on meanwhile. */
export interface DeliveryContext {
  readonly means: DeliveryServices;
  readonly table: Table;
  readonly now: number;
  /** The last holder died, so a message that is posted now may turn out to be one that it posted. */
  readonly inDoubt: boolean;
  screen(kind: Kind, whose: string | number, tag?: string): Screen;
  render(screen: Screen): Rendered;
  /** Waits for the bot's turn to make a request. Rejects if the table is no longer this process's by then. */
  turn(urgency: Urgency): Promise<void>;
  /** The same for an edit by token, which runs once there is room for it. */
  whenFree(edit: () => Promise<void>): Promise<void>;
  moveTo(screen: Screen, address: Address): Promise<void>;
  forget(screen: Screen): Promise<void>;
}

/** What would bring a screen up to date; `null` if it is. */
export type Update = (() => Promise<void>) | null;
