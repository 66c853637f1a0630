import { stringify } from 'csv-stringify/sync';
import type { Crew } from '../crews/crew.ts';
import type { Participant, SignedEntry } from './entry.ts';
import { CAMPAIGNS, countedAttempts } from './lines.ts';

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
  'counted_attempts',
];

/** The file is the same in every language. */
const cellName = ({ kind, name }: Participant): string =>
  ({ player: name.trim(), ai: `${name} (AI)`, forgotten: 'A former player' })[kind];

/** Every entry of a crew's logbook. A cell that a spreadsheet would run as a formula gets a quote in front. */
export function logbookCsv(crew: Crew, entries: readonly SignedEntry[]): string {
  const counted = new Map(
    CAMPAIGNS.flatMap((game) => [
      ...countedAttempts(
        game,
        entries.filter((entry) => entry.game === game),
      ),
    ]),
  );
  const rows = entries.map((entry) => [
    crew.name,
    entry.game,
    entry.mission,
    entry.difficulty,
    entry.playedAt.toISOString(),
    entry.outcome,
    entry.count,
    entry.distress ? 'yes' : 'no',
    entry.players.map(cellName).join(' / '),
    [...entry.tags, ...(entry.corrected ? ['corrected'] : [])].join(' '),
    entry.mission === null ? null : (counted.get(entry.id) ?? 0),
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
