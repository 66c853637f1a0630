import { type Line, linesOf, MAX_LENGTH } from './lines.ts';

/** What was meant as one record, with the line that it starts on. */
export type Entry = { readonly line: number } & ({ readonly value: unknown } | { readonly error: string });

/** An object whose closing brace is still to come. */
interface Unfinished {
  readonly line: number;
  readonly brackets: string[];
  text: string;
  endsInColon: boolean;
}

/** A string (perhaps cut short), a bracket or comma, or a run of anything else. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^"{}[\],]+/g;

/** A comment, or the fence around a record that was copied from a message. */
const ASIDE = /^\s*(#|\/\/|```\w*\s*$)/;

function parsed(line: number, text: string): Entry {
  if (text.length > MAX_LENGTH) return { line, error: 'the record is over 1 MB' };
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, error: `not valid JSON (${error instanceof Error ? error.message : error})` };
  }
}

/** Whether the line cannot belong to the unfinished object, so that one cut-off record does not swallow the next. */
function breaksOff(open: Unfinished, text: string): boolean {
  if (!text.trimStart().startsWith('{')) return /^(?!true|false|null)[^\s"}[\],:\d-]/.test(text);
  const fitsHere = open.brackets.at(-1) === '[' || open.endsInColon;
  return !fitsHere || /"(game|hands)"/.test(text);
}

/** Finds the objects in lines of text, whether each has a line, spreads over many, or sits in an array. */
class Splitter {
  #open: Unfinished | null = null;

  *take({ number, text }: Line): Generator<Entry> {
    if (text === null) {
      yield* this.end();
      yield { line: number, error: 'the line is over 1 MB: write one record on each line' };
      return;
    }
    // Files that were joined carry a byte-order mark each.
    const clean = text.replace(/^\uFEFF/, '');
    if (ASIDE.test(clean)) return;
    if (this.#open && breaksOff(this.#open, clean)) yield* this.end();
    const whole = !this.#open && /^\{.*\}$/s.test(clean) ? parsed(number, clean) : null;
    if (whole && 'value' in whole) yield whole;
    else yield* this.#scan(number, clean);
  }

  *end(): Generator<Entry> {
    if (this.#open) yield { line: this.#open.line, error: 'not valid JSON (the record is never closed)' };
    this.#open = null;
  }

  *#scan(line: number, text: string): Generator<Entry> {
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (token === '{') this.#open ??= { line, brackets: [], text: '', endsInColon: false };
      const open = this.#open;
      if (!open) {
        if (/^[[\],]$|^\s+$/.test(token)) continue;
        const alone = parsed(line, text.slice(index));
        yield 'value' in alone ? alone : { line, error: 'not valid JSON (a record starts with "{")' };
        return;
      }
      if (open.text.length <= MAX_LENGTH) open.text += token;
      if (token.trim()) open.endsInColon = token.trimEnd().endsWith(':');
      if (token === '{' || token === '[') open.brackets.push(token);
      if (open.brackets.length > MAX_LENGTH) return yield* this.end();
      if (token === '}' || token === ']') open.brackets.pop();
      if (open.brackets.length > 0) continue;
      this.#open = null;
      const entry = parsed(open.line, open.text);
      yield entry;
      // What follows a broken record on its line is more likely its own tail than another record.
      if ('error' in entry) return;
    }
    if (this.#open && this.#open.text.length <= MAX_LENGTH) this.#open.text += '\n';
  }
}

/** The JSON values in a file of records, one at a time, so that a file of any size needs little memory. */
export async function* readEntries(chunks: Parameters<typeof linesOf>[0]): AsyncGenerator<Entry> {
  const splitter = new Splitter();
  for await (const line of linesOf(chunks)) yield* splitter.take(line);
  yield* splitter.end();
}
