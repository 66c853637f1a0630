import { stringify } from 'csv-stringify/sync';
import type { Queries } from '../store/database/index.ts';
import { entriesOf, playersByEntry } from '../store/logbook.ts';
import type { Crew } from '../tables/table.ts';

const COLUMNS = [
  'crew',
  'game',
  'mission',
  'difficulty',
  'date',
  'outcome',
  'attempts',
  'distress',
  'players',
  'notes',
];

/** Every entry of a crew's logbook. A cell that a spreadsheet would run as a formula gets a quote in front. */
export async function logbookCsv(db: Queries, crew: Crew): Promise<string> {
  const entries = await entriesOf(db, crew.id);
  const players = await playersByEntry(db, { crewId: crew.id });
  const rows = entries.map((entry) => [
    crew.name,
    entry.game,
    entry.mission,
    entry.difficulty,
    entry.playedAt.toISOString(),
    entry.outcome,
    entry.count,
    entry.distress ? 'yes' : 'no',
    players
      .get(entry.id)
      ?.map((name) => name.trim())
      .join(' / '),
    [...entry.marks, ...(entry.corrected ? ['corrected'] : [])].join(' '),
  ]);
  // Some spreadsheets split at semicolons and tabs too, which would start a new cell inside a name.
  const options = {
    header: true,
    columns: COLUMNS,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  } as const;
  return stringify(rows, {
    ...options,
    cast: { string: (text) => text.replace(/([;\t\r\n]\s*)(?=["\s]*[=+\-@])/g, "$1'") },
  });
}
