import type { MessageArguments } from './generated/messages.ts';

export type MessageId = keyof MessageArguments;

/** Finished text that is shown as it is, such as a timestamp or an emoji. Never a person's own words. */
export interface Markup {
  readonly markup: string;
}

/** What can stand in a message as it is. A plain string cannot: it goes through `TEXT`, which escapes it. */
export type Clause = Message | Markup | number;
export type Argument = Clause | string | boolean | readonly (Clause | string)[];

/** Something to tell a player, in no language yet. Plain JSON that holds no seat's name, so it can be stored. */
export interface Message {
  readonly id: MessageId;
  readonly args?: Readonly<Record<string, Argument>>;
}

type Intersection<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** An id that may be one of several takes the arguments of them all. */
export type ArgumentsOf<Id extends MessageId> =
  object extends Intersection<MessageArguments[Id]>
    ? [args?: Intersection<MessageArguments[Id]>]
    : [args: Intersection<MessageArguments[Id]>];

/** The compiler checks the id and the arguments against `locales/en`. */
export function message<Id extends MessageId>(id: Id, ...[args]: ArgumentsOf<Id>): Message {
  return args ? { id, args: args as Message['args'] } : { id };
}

export const markup = (text: string): Markup => ({ markup: text });

/** The messages without any that repeats an earlier one. */
export const distinct = (messages: readonly Message[]): Message[] => [
  ...new Map(messages.map((one) => [JSON.stringify(one), one])).values(),
];
