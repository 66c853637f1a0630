import type { Phrase } from '../rules/index.ts';

/** Why a person's request changes nothing. Their own text goes in `quoted`, to fill the blank `{quoted}`. */
export class Refusal extends Error {
  readonly quoted: string;

  constructor(reason: Phrase, quoted = '') {
    super(reason);
    this.quoted = quoted;
  }
}

export function refuse(reason: Phrase, quoted?: string): never {
  throw new Refusal(reason, quoted);
}

export const CLOSED: Phrase = 'That table is closed. Use /play to open a new one.';
