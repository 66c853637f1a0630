import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { Command } from 'commander';
import {
  type Entry,
  type GameRecord,
  idOf,
  type ParseOptions,
  parseRecord,
  RecordError,
  readEntries,
} from '../records/index.ts';

/** What one of the record commands does with each record. */
export interface Answerer<Answer extends object> extends ParseOptions {
  /** The fields that follow `id`. It may throw a `RecordError`. */
  answer(record: GameRecord): Answer | Promise<Answer>;
  /** The answer for a person. It follows the record's id, or its line. */
  text(answer: Answer, record: GameRecord): string;
}

export interface RecordOptions {
  readonly json?: boolean;
}

/** A command with the argument and the option that all record commands share. */
export const recordCommand = (name: string): Command =>
  new Command(name)
    .argument('[file]', 'a file of records; standard input if left out or "-"')
    .option('--json', 'print one line of JSON for each record');

/** Text from a file must not steer the terminal, or pass for another line of output. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

async function reply<Answer extends object>(
  entry: Entry,
  { json }: RecordOptions,
  answerer: Answerer<Answer>,
): Promise<string> {
  const id = 'value' in entry ? idOf(entry.value) : null;
  try {
    if ('error' in entry) throw new RecordError(entry.error);
    const record = parseRecord(entry.value, answerer);
    const answer = await answerer.answer(record);
    if (json) return JSON.stringify({ id, ...answer });
    return `${printable(`${id ?? `Line ${entry.line}`}`)}: ${answerer.text(answer, record)}`;
  } catch (cause) {
    if (!(cause instanceof RecordError)) throw cause;
    process.exitCode = 1;
    const error = `Cannot read line ${entry.line}: ${cause.message}.`;
    return json ? JSON.stringify({ id, error }) : printable(id === null ? error : `${id}: ${error}`);
  }
}

const isSystemError = (error: unknown): error is NodeJS.ErrnoException & { errno: number } =>
  error instanceof Error && 'errno' in error && typeof error.errno === 'number';

/**
 * Answers each record of the file, or of standard input, in order and as it is ready. It reads no faster
 * than the answers are taken. A malformed record gets an error in its place, and the exit status is then 1.
 */
export async function answerRecords<Answer extends object>(
  file: string | undefined,
  options: RecordOptions,
  answerer: Answerer<Answer>,
): Promise<void> {
  const path = file === '-' ? undefined : file;
  if (path === undefined && process.stdin.isTTY) console.error('Type or paste records, then press Ctrl+D.');
  const source = path ?? 'standard input';
  async function* replies(): AsyncGenerator<string> {
    let isEmpty = true;
    for await (const entry of readEntries(path === undefined ? process.stdin : createReadStream(path))) {
      isEmpty = false;
      yield `${await reply(entry, options, answerer)}\n`;
    }
    if (isEmpty) console.error(`There are no records in ${source}.`);
  }
  try {
    await pipeline(replies, process.stdout, { end: false });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    // Whoever took the answers has had enough, as `head` does.
    if (error.code === 'EPIPE') return;
    const task = error.syscall === 'write' ? 'write the answers' : `read ${source}`;
    const cause = error.code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(error.errno)?.[1];
    console.error(`Cannot ${task}: ${cause ?? error.message}.`);
    process.exitCode = 1;
  }
}
