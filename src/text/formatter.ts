import type { ArgumentsOf, Message, MessageId } from '../message.ts';
import type { Catalog, FormatContext } from './catalog.ts';

/** Puts a message into words, given whole or as its id and arguments. */
export interface Format {
  (message: Message): string;
  <Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
}

export const formatter =
  (catalog: Catalog, context?: FormatContext): Format =>
  (id: Message | MessageId, args?: unknown) =>
    catalog.format(typeof id === 'string' ? { id, args: args as Message['args'] } : id, context);
