import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
} from 'node:fs';
import { dirname } from 'node:path';

type Entry = [table: string, key: string, value?: unknown];

const COMPACT_AFTER_BYTES = 32 << 20;

/** A map whose changes are written down. It iterates from the least recently set. */
export class Table<Row> {
  readonly #rows: Map<string, Row>;
  readonly #record: (key: string, row?: Row) => void;

  constructor(rows: Map<string, Row>, record: (key: string, row?: Row) => void) {
    this.#rows = rows;
    this.#record = record;
  }

  get size(): number {
    return this.#rows.size;
  }

  get(key: string): Row | undefined {
    return this.#rows.get(key);
  }

  values(): IterableIterator<Row> {
    return this.#rows.values();
  }

  all(): Row[] {
    return [...this.#rows.values()];
  }

  set(key: string, row: Row): Row {
    this.#rows.delete(key);
    this.#rows.set(key, row);
    this.#record(key, row);
    return row;
  }

  delete(key: string): void {
    if (this.#rows.delete(key)) this.#record(key);
  }
}

/** Keeps tables in a file, one change a line, written before the change is answered: `kill -9` loses nothing. */
export class Journal {
  readonly #tables = new Map<string, Map<string, unknown>>();
  readonly #path: string | undefined;
  #descriptor: number | undefined;
  #appended = 0;

  constructor(path?: string) {
    this.#path = path;
    if (path !== undefined && existsSync(path)) this.#load(path);
  }

  /** Starts writing, with the file rewritten to hold each row once. */
  open(): void {
    if (this.#path === undefined) return;
    mkdirSync(dirname(this.#path), { recursive: true });
    this.#compact(this.#path);
  }

  table<Row>(name: string): Table<Row> {
    return new Table(this.#rows(name) as Map<string, Row>, (key, row) => this.#append([name, key, row]));
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #rows(name: string): Map<string, unknown> {
    const rows = this.#tables.get(name) ?? new Map<string, unknown>();
    this.#tables.set(name, rows);
    return rows;
  }

  #load(path: string): void {
    // What follows the last newline is empty, or a line that a kill cut short.
    const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
    for (const [index, line] of lines.entries()) {
      try {
        const [name, key, row] = JSON.parse(line) as Entry;
        this.#rows(name).delete(key);
        if (row != null) this.#rows(name).set(key, row);
      } catch {
        throw new Error(
          `The sandbox cannot read line ${index + 1} of ${path}. Delete the file to start afresh.`,
        );
      }
    }
  }

  #append(entry: Entry): void {
    if (this.#descriptor === undefined || this.#path === undefined) return;
    const line = `${JSON.stringify(entry)}\n`;
    appendFileSync(this.#descriptor, line);
    this.#appended += line.length;
    if (this.#appended > COMPACT_AFTER_BYTES) this.#compact(this.#path);
  }

  #compact(path: string): void {
    this.close();
    this.#descriptor = openSync(`${path}.new`, 'w');
    for (const [name, rows] of this.#tables) {
      const lines = [...rows].map(([key, row]) => `${JSON.stringify([name, key, row])}\n`);
      appendFileSync(this.#descriptor, lines.join(''));
    }
    renameSync(`${path}.new`, path);
    this.#appended = 0;
  }
}
