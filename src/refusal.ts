import type { ArgumentsOf, Message, MessageId } from './message.ts';

/** Why a person's request changes nothing. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.id);
    this.reason = reason;
  }
}

export function refuse(reason: Message): never;
export function refuse<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): never;
export function refuse(reason: Message | MessageId, args?: unknown): never {
  throw new Refusal(typeof reason === 'string' ? ({ id: reason, args } as Message) : reason);
}
