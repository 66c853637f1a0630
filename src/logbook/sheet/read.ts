import { Refusal, refuse } from '../../refusal.ts';
import type { Campaign } from '../../rules/index.ts';
import { type DateOrder, orderOf, readDate } from '../dates.ts';
import { LOGBOOK_TAGS } from '../entry.ts';
import { CAMPAIGNS, checkMission } from '../lines.ts';
import { MAX_PLAYERS_BY_HAND, type NamedPlayer, type Result } from '../results.ts';
import { attemptsIn, distressIn, gameIn, isBlank, isLoss, missionIn, playersIn, wonIn } from './cells.ts';
import { type Column, gridOf, type SheetRow } from './grid.ts';

export interface SheetOptions {
  /** For rows that do not name theirs. */
  readonly game: Campaign;
  /** Without it, the dates themselves must show their order. */
  readonly dates: DateOrder | null;
  readonly now: number;
}

/** What was understood. */
export interface Sheet {
  /** One for each mission, in order. */
  readonly results: readonly Result[];
  /** Rows that hold no result for a campaign: unplayed missions, totals, corrected entries, other kinds of game. */
  readonly skipped: number;
  readonly ignored: readonly string[];
}

const OF_EXPORT: readonly Column[] = ['crew', 'game', 'difficulty', 'outcome', 'notes'];

/** `null` for a row that holds no result. */
function resultIn(cells: SheetRow['cells'], options: SheetOptions, isExport: boolean): Result | null {
  const { mission: number = '', attempts = '', date = '', outcome } = cells;
  const game = cells.game ? gameIn(cells.game) : options.game;
  const notes = isExport ? (cells.notes ?? '').split(' ') : [];
  const isOneOff = number === '' && !isBlank(cells.difficulty);
  if (game === 'academy' || isOneOff || notes.includes('corrected') || /^(totals?|sum)\b/i.test(number))
    return null;
  const mission = missionIn(number);
  checkMission(game, mission);
  const count = isBlank(attempts) ? null : attemptsIn(attempts);
  const distress = distressIn(cells.distress ?? '');
  const players = playersIn(cells.players ?? '', isExport);
  const won = outcome === undefined ? null : wonIn(outcome);
  // A sheet often lists its missions ahead of time. One with no column to tell them by has only those that were won.
  const isList = [cells.attempts, cells.date, outcome].every((cell) => cell === undefined);
  const isPlayed = isList || Boolean(count) || distress || won || isLoss(outcome) || !isBlank(date);
  if (count === 0 && isPlayed) refuse('cell-no-attempts');
  if (!isPlayed) return null;
  const tags: string[] = LOGBOOK_TAGS.filter((tag) => notes.includes(tag));
  return {
    ...{ game, mission, count: count ?? 1, won: won ?? true, distress, players, replaces: 'if-different' },
    playedAt: isBlank(date) ? options.now : readDate(date, options.dates, options.now),
    tags: [...tags, ...(isBlank(date) ? ['undated'] : []), ...(count === null ? ['uncounted'] : [])],
  };
}

function everyoneOf(...lists: readonly Result['players'][]): NamedPlayer[] {
  const all = lists.flatMap((players) => players ?? []);
  const most = ({ kind, name }: NamedPlayer) =>
    Math.max(
      ...lists.map(
        (players) => (players ?? []).filter((one) => one.kind === kind && one.name === name).length,
      ),
    );
  // Two people of one name in one row stay two.
  return all
    .filter(
      (one, index) =>
        all.slice(0, index).filter(({ kind, name }) => kind === one.kind && name === one.name).length <
        most(one),
    )
    .slice(0, MAX_PLAYERS_BY_HAND);
}

/** As in the logbook, a mission's rows count up to its first win. */
function together(before: Result, next: Result): Result {
  if (before.won) return before;
  return {
    ...next,
    count: before.count + next.count,
    distress: before.distress || next.distress,
    players: everyoneOf(next.players, before.players),
    tags: [...new Set([...before.tags.filter((tag) => tag !== 'undated'), ...next.tags])],
  };
}

/** Reads the logbook's own export, or a sheet kept by hand. A refusal names the row and the cause. */
export function readSheet(file: Uint8Array, options: SheetOptions): Sheet {
  const { columns, ignored, rows } = gridOf(file);
  const isExport = OF_EXPORT.every((column) => columns.includes(column));
  const dates = options.dates ?? orderOf(rows.flatMap(({ cells }) => cells.date ?? []));
  const hasRowEachAttempt = !columns.includes('attempts') && rows.some(({ cells }) => isLoss(cells.outcome));
  const missions = new Map<string, Result>();
  let skipped = 0;
  for (const row of rows) {
    try {
      if (isExport && row.cells.crew !== rows[0]?.cells.crew) refuse('cell-other-crew');
      const cells =
        hasRowEachAttempt && !isBlank(row.cells.outcome) ? { ...row.cells, attempts: '1' } : row.cells;
      const result = resultIn(cells, { ...options, dates }, isExport);
      if (!result) {
        skipped++;
        continue;
      }
      const key = `${result.game} ${result.mission}`;
      const before = missions.get(key);
      if (before && !columns.includes('outcome')) refuse('cell-mission-twice', result);
      missions.set(key, before ? together(before, result) : result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason: cause } = error;
      refuse(cause.id === 'date-ambiguous' ? 'sheet-row.dates' : 'sheet-row', { row: row.number, cause });
    }
  }
  if (missions.size === 0) refuse('sheet-empty');
  const results = [...missions.values()].sort(
    (a, b) => CAMPAIGNS.indexOf(a.game) - CAMPAIGNS.indexOf(b.game) || a.mission - b.mission,
  );
  const unused = isExport ? [] : columns.filter((column) => ['crew', 'notes'].includes(column));
  return { results, skipped, ignored: [...ignored, ...unused] };
}
