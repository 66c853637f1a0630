// Finds the table in a CSV file: its delimiter, its headings and its rows.

import { CsvError, parse } from 'csv-parse/sync';
import { refuse } from '../../refusal.ts';

export const MAX_SHEET_BYTES = 1 << 20;
const MAX_ROWS = 10_000;
/** Room for a title and some notes above the headings. */
const HEADING_WITHIN = 20;
/** Longer than any list of players, and short enough to quote in a refusal. */
const MAX_CELL = 900;
const DELIMITERS = [',', ';', '\t', '|'];

/** Each column, and what its heading may say once only its letters are left. */
const HEADINGS = {
  mission: /^(missions?(no|nr|number)?|level)$/,
  attempts: /^(numberof|noof)?(attempts?|tries|deals|versuche)$/,
  distress: /^(distress(signal)?(used)?|sos|notsignal)$/,
  date: /^(date(played|won|completed)?|played(on)?|when|datum)$/,
  players: /^(players?|names?|who(played)?|spieler)$/,
  outcome: /^(outcome|result|won|win|completed?|done|status|success)$/,
  game: /^(game|campaign)$/,
  crew: /^crew$/,
  difficulty: /^difficulty$/,
  notes: /^notes$/,
  countedAttempts: /^countedattempts$/,
};

export type Column = keyof typeof HEADINGS;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  /** Only the columns that the sheet has. */
  readonly cells: Readonly<Partial<Record<Column, string>>>;
}

export interface Grid {
  readonly columns: readonly Column[];
  /** The headings that mean nothing here. */
  readonly ignored: readonly string[];
  readonly rows: readonly SheetRow[];
}

const columnOf = (heading: string): Column | undefined => {
  const letters = heading.toLowerCase().replace(/\(.*\)|\P{L}/gu, '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(letters));
};

function recordsIn(file: Uint8Array, delimiter: string, to: number): string[][] | CsvError {
  const lenient = { bom: true, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
  try {
    const records = parse(Buffer.from(file), {
      ...lenient,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      to,
    });
    return records.map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/[\u200b\ufeff]/g, '')
          .trim()
          .slice(0, MAX_CELL),
      ),
    );
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** The row that names the most columns, the mission among them, under any delimiter. */
function findHeadings(file: Uint8Array): { delimiter: string; at: number } {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const tried = recordsIn(file, delimiter, HEADING_WITHIN);
    // The rows above a broken one can still be read.
    const before = tried instanceof CsvError && Number(tried.records) > 0;
    const top = before ? recordsIn(file, delimiter, Number(tried.records)) : tried;
    return (top instanceof CsvError ? [] : top).flatMap((cells, at) => {
      const columns = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
      return columns.has('mission') ? { delimiter, at, score: columns.size + cells.length / 1000 } : [];
    });
  });
  return (
    candidates.toSorted((a, b) => b.score - a.score)[0] ??
    refuse('sheet-no-headings', { rows: HEADING_WITHIN })
  );
}

export function gridOf(file: Uint8Array): Grid {
  // Excel's and LibreOffice's own formats: a zip archive, or the older compound file.
  if (/^(504b0304|d0cf11e0)/.test(Buffer.from(file.subarray(0, 4)).toString('hex'))) refuse('sheet-not-csv');
  const { delimiter, at } = findHeadings(file);
  const records = recordsIn(file, delimiter, MAX_ROWS + 1);
  if (records instanceof CsvError) refuse('sheet-open-quote', { row: Number(records.records) + 1 });
  if (records.length > MAX_ROWS) refuse('sheet-too-long', { max: MAX_ROWS });
  const headings = records[at] ?? [];
  const columns = headings.map(columnOf);
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (twice >= 0) refuse('sheet-column-twice', { row: at + 1, heading: headings[twice] ?? '' });
  const rows = records.flatMap((cells, index): SheetRow | [] => {
    const number = index + 1;
    const isHeadings =
      columnOf(cells[columns.indexOf('mission')] ?? '') === 'mission' && !/\d/.test(cells.join(''));
    if (index <= at || isHeadings || !cells.some(Boolean)) return [];
    // A comma too many has pushed the cells along.
    if (cells.slice(headings.length).some(Boolean)) refuse('sheet-extra-cells', { row: number });
    return {
      number,
      cells: Object.fromEntries(columns.flatMap((column, x) => (column ? [[column, cells[x] ?? '']] : []))),
    };
  });
  return {
    columns: columns.flatMap((column) => column ?? []),
    ignored: headings.filter((heading, index) => heading && !columns[index]),
    rows,
  };
}
