import { refuse } from '../refusal.ts';
import type { Game } from '../rules/index.ts';
import { CAMPAIGN_LENGTH, type Campaign, LAST_MISSION } from '../rules/index.ts';
import type { Entry } from './entry.ts';

export const CAMPAIGNS: readonly Campaign[] = ['planet-nine', 'deep-sea'];

/** One mission's line in a crew's logbook. */
export interface Line {
  readonly mission: number;
  /** Up to the first win, and one more if the distress signal was ever used on the way. */
  readonly attempts: number;
  readonly distress: boolean;
  readonly won: boolean;
  /** The entries that it sums up, oldest first. */
  readonly entryIds: readonly string[];
  readonly playedAt: Date;
  readonly tags: readonly string[];
}

export interface Totals {
  readonly missions: number;
  readonly attempts: number;
  readonly distress: number;
}

/** Deep Sea's open end does not count attempts. */
export const countsAttempts = (game: Campaign, mission: number): boolean => mission <= CAMPAIGN_LENGTH[game];

function withEntry(line: Line | undefined, entry: Entry, mission: number): Line {
  if (line?.won) return line;
  const isFirstDistress = entry.distress && !line?.distress;
  return {
    mission,
    attempts: (line?.attempts ?? 0) + entry.count + (isFirstDistress ? 1 : 0),
    distress: entry.distress || (line?.distress ?? false),
    won: entry.outcome === 'won',
    entryIds: [...(line?.entryIds ?? []), entry.id],
    playedAt: entry.playedAt,
    tags: [...new Set([...(line?.tags.filter((tag) => tag !== 'undated') ?? []), ...entry.tags])],
  };
}

/** Sums up entries, which come oldest first. */
export function linesOf(entries: readonly Entry[]): Line[] {
  const lines = new Map<number, Line>();
  for (const entry of entries) {
    const { mission } = entry;
    if (mission !== null && !entry.corrected)
      lines.set(mission, withEntry(lines.get(mission), entry, mission));
  }
  return [...lines.values()].sort((a, b) => a.mission - b.mission);
}

export function totalsOf(game: Campaign, lines: readonly Line[]): Totals {
  const counted = lines.filter(({ mission }) => countsAttempts(game, mission));
  return {
    missions: counted.filter((line) => line.won).length,
    attempts: counted.reduce((sum, line) => sum + line.attempts, 0),
    distress: counted.filter((line) => line.distress).length,
  };
}

/** What each entry adds to the attempts that the logbook shows, by its id. */
export function countedAttempts(game: Campaign, entries: readonly Entry[]): Map<string, number> {
  const lines = new Map<number, Line>();
  const counted = new Map<string, number>();
  for (const entry of entries) {
    const { mission } = entry;
    if (mission === null || entry.corrected || !countsAttempts(game, mission)) continue;
    const before = lines.get(mission);
    const after = withEntry(before, entry, mission);
    lines.set(mission, after);
    counted.set(entry.id, after.attempts - (before?.attempts ?? 0));
  }
  return counted;
}

export interface Figures {
  /** Of the wins whose attempts are known. */
  readonly firstTry: { readonly won: number; readonly of: number };
  /** The most such wins at missions in a row. */
  readonly streak: number;
  readonly hardest: Pick<Line, 'mission' | 'attempts'> | null;
}

export function figuresOf(game: Campaign, lines: readonly Line[]): Figures {
  const known = lines.filter(
    ({ mission, tags }) => countsAttempts(game, mission) && !tags.includes('uncounted'),
  );
  const won = known.filter((line) => line.won);
  const firstTry = won.filter(({ attempts }) => attempts === 1).map(({ mission }) => mission);
  const runTo = (mission: number): number => (firstTry.includes(mission) ? runTo(mission - 1) + 1 : 0);
  const [hardest] = known.filter(({ attempts }) => attempts > 1).toSorted((a, b) => b.attempts - a.attempts);
  return {
    firstTry: { won: firstTry.length, of: won.length },
    streak: Math.max(0, ...firstTry.map(runTo)),
    hardest: hardest ? { mission: hardest.mission, attempts: hardest.attempts } : null,
  };
}

export function checkMission(game: Game, mission: number): void {
  if (game === 'academy') refuse('academy-has-no-missions');
  if (!Number.isInteger(mission) || mission < 1 || mission > LAST_MISSION[game])
    refuse('mission-out-of-range', { game, max: LAST_MISSION[game] });
}
