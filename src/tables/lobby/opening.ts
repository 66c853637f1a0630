import { HOUR } from '../../clock.ts';
import { crewName, nameKey } from '../../crews/names.ts';
import { CAMPAIGNS } from '../../logbook/lines.ts';
import { refuse } from '../../refusal.ts';
import { GAMES, type Game, LAST_MISSION, MAX_ONE_OFF_DIFFICULTY } from '../../rules/index.ts';
import { crewNamed, crewsOf } from '../../store/crews.ts';
import type { Queries } from '../../store/database/index.ts';
import { latestGame } from '../../store/logbook.ts';
import { countTables } from '../../store/tables.ts';
import { type Context, newId } from '../context.ts';
import { asPlayer } from '../seating.ts';
import {
  type Crew,
  isMidAttempt,
  type Person,
  playerAt,
  playersAt,
  type Table,
  USUAL_OPTIONS,
} from '../table.ts';
import { isMember } from './crew.ts';
import { regrouped } from './start.ts';

/** What `/play` asks for. */
export interface Opening {
  readonly guildId: string;
  readonly channelId: string;
  readonly mayAttach: boolean;
  readonly host: Person;
  readonly game: Game | null;
  readonly mission: number | null;
  readonly difficulty: number | null;
  readonly crew: string | null;
}

const ABANDONED_AFTER = HOUR;

export function checkMission(game: Game, mission: number): void {
  if (game === 'academy') refuse('academy-has-no-missions');
  if (!Number.isInteger(mission) || mission < 1 || mission > LAST_MISSION[game]) {
    refuse('mission-out-of-range', { game, max: LAST_MISSION[game] });
  }
}

function checkDifficulty(game: Game, difficulty: number, mission: number | null): void {
  if (game !== 'deep-sea' || mission !== null) refuse('difficulty-misplaced');
  if (!Number.isInteger(difficulty) || difficulty < 1 || difficulty > MAX_ONE_OFF_DIFFICULTY) {
    refuse('difficulty-out-of-range', { max: MAX_ONE_OFF_DIFFICULTY });
  }
}

const asksForSomething = ({ game, mission, difficulty, crew }: Opening): boolean =>
  [game, mission, difficulty, crew].some((one) => one !== null);

/** A table gives way to `/play` only where nothing is lost and nobody is pushed aside. */
export function checkReplaceable(table: Table, opening: Opening, now: number): void {
  if (isMidAttempt(table)) {
    refuse('channel-in-mid-attempt');
  }
  const players = playersAt(table);
  const isOwn = playerAt(table, opening.host.id) !== undefined;
  if (isOwn && (table.attempt || (players.length === 1 && asksForSomething(opening)))) return;
  if (players.every(({ pressedAt }) => now - pressedAt > ABANDONED_AFTER)) return;
  refuse(isOwn ? 'channel-has-own-table' : 'channel-has-table');
}

/** Without a choice, the game that the crew, or the host's latest crew, last played. A mission rules out the Academy. */
async function gameOf(
  { game, difficulty, mission }: Pick<Opening, 'game' | 'difficulty' | 'mission'>,
  crew: Crew | null,
  db: Queries,
): Promise<Game> {
  if (game || difficulty !== null) return game ?? 'deep-sea';
  return (crew && (await latestGame(db, crew.id, mission === null ? GAMES : CAMPAIGNS))) ?? 'planet-nine';
}

export async function newTable(opening: Opening, context: Context): Promise<Table> {
  const { guildId, channelId, mayAttach, host, mission, difficulty } = opening;
  const name = opening.crew === null ? null : crewName(opening.crew);
  const crew = name === null ? null : await crewNamed(context.db, guildId, nameKey(name));
  if (crew && !isMember(crew, host.id)) {
    refuse('crew-name-is-others', { name: crew.name });
  }
  const [likely = null] = name === null ? await crewsOf(context.db, guildId, [host.id]) : [crew];
  const game = await gameOf(opening, likely, context.db);
  if (difficulty !== null) checkDifficulty(game, difficulty, mission);
  if (mission !== null) checkMission(game, mission);
  const { tablesPerServer } = context.limits;
  if ((await countTables(context.db, guildId, channelId)) >= tablesPerServer) {
    refuse('too-many-tables', { max: tablesPerServer });
  }
  const followsCrew = opening.game === null && mission === null && difficulty === null;
  const table: Table = {
    id: newId(),
    guildId,
    channelId,
    game,
    options: USUAL_OPTIONS,
    sitters: [await asPlayer(host, context.now, context)],
    board: 1,
    reposts: 0,
    lobby: { mission, difficulty, followsCrew, crewName: name, crew: null, choice: null, resume: 1 },
    attempt: null,
    vote: null,
    waits: [],
    trouble: null,
    mayAttach,
    closed: false,
  };
  return regrouped(table, context);
}
