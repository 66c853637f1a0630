/** The public record of one attempt: reading it, replaying it, and writing it. */
export { type ParseOptions, parseRecord } from './parse.ts';
export { planOf, stateAtDraft, stateOf } from './position.ts';
export { type Entry, readEntries } from './read.ts';
export {
  type GameRecord,
  idOf,
  RECORD_VERSION,
  RecordError,
  type RecordId,
  type RecordTask,
} from './record.ts';
export { type Replay, replay } from './replay.ts';
export { seatInRecord, toRecord } from './to-record.ts';
