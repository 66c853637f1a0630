/** `crew-bot/records`: the public record of one attempt: reading it, replaying it, and writing it. */
import * as records from '../records/index.ts';
import { capitalised, counted, type Phrase, say } from './english.ts';
import { refusalOf } from './phrases.ts';
import { apply, turnOf } from './rules.ts';
import { giving, reading, type State, stateOut } from './states.ts';

export type { Entry, GameRecord, ParseOptions, RecordId, RecordTask } from '../records/index.ts';
export { idOf, parseRecord, planOf, RECORD_VERSION, RecordError, readEntries } from '../records/index.ts';

export const stateOf = giving(records.stateOf);
export const stateAtDraft = giving(records.stateAtDraft);
export const seatInRecord = reading(records.seatInRecord);
export const toRecord = reading(records.toRecord);

export interface Replay extends Omit<records.Replay, 'state' | 'refusal'> {
  readonly state: State;
  readonly refusal: Phrase | null;
}

/** Plays the record's cards, with its draws and calls, up to the ending or the first that is illegal. */
export function replay(record: records.GameRecord): Replay {
  const { state, at, refusal } = records.replay(record);
  return { state: stateOut(state), at, refusal: refusal && refusalOf(refusal, record.game) };
}

/** A phrase as plain text, with seats by their numbers. */
export const inWords = (phrase: Phrase, { game }: Pick<records.GameRecord, 'game'>): string =>
  say(phrase, { game, seat: (seat) => `seat ${seat}` }).replace(/(?<=^|\. )seat/g, capitalised);

export interface Ruling {
  readonly outcome: 'won' | 'lost' | 'open' | 'illegal';
  readonly at: number;
  readonly reason: string;
}

export function referee(record: records.GameRecord): Ruling {
  const { state, at, refusal } = replay(record);
  if (refusal) return { outcome: 'illegal', at, reason: inWords(refusal, record) };
  const givenUp = record.gaveUp && apply(state, { type: 'give-up' });
  const { ending } = givenUp && 'state' in givenUp ? givenUp.state : state;
  if (ending) return { outcome: ending.outcome, at, reason: inWords(ending.reason, record) };
  const open = `Still open after ${counted(at, 'card')}: {${turnOf(state)}} plays next.`;
  return { outcome: 'open', at, reason: inWords(open, record) };
}
