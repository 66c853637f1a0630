/** What the page and the sandbox say to each other over `/live`. */
import type { Choice, Message, Modal, Runnable } from './shapes.ts';

export interface Named {
  id: string;
  name: string;
}

export interface Place extends Named {
  type: number;
  serverId?: string;
  parentId?: string;
  /** The person, if it is a DM. */
  userId?: string;
  /** Of a group DM or a private thread. */
  memberIds?: readonly string[];
}

export interface Directory {
  bot: Named;
  people: Named[];
  servers: (Named & { memberIds: readonly string[] })[];
  channels: Place[];
}

export type Deed =
  | { do: 'say'; text: string }
  | { do: 'listCommands' }
  /** `files` holds, in base64, the bytes of each option whose value is a file's name. */
  | { do: 'slash'; command: string; values: Record<string, string>; files?: Record<string, string> }
  | { do: 'autocomplete'; command: string; values: Record<string, string>; focused: string }
  | { do: 'press'; messageId: string; customId: string; values?: string[] }
  | { do: 'submit'; answers: Record<string, string | string[]> }
  | { do: 'dismiss'; messageId: string };

export type Request = Deed & { id: number; userId: string; channelId: string };

export interface Result {
  error?: string;
  modal?: Modal;
  choices?: Choice[];
  commands?: Runnable[];
}

export type News =
  | { is: 'everything'; directory: Directory; messages: Message[] }
  | { is: 'directory'; directory: Directory }
  | { is: 'message'; message: Message }
  | { is: 'deleted'; id: string }
  | { is: 'result'; id: number; result: Result };
