import { HOUR } from '../clock.ts';
import { GAME_NAMES, type Game, LAST_MISSION, MAX_ONE_OFF_DIFFICULTY } from '../rules/index.ts';
import { crewNamed, crewsOf } from '../store/crews.ts';
import { latestGame } from '../store/logbook.ts';
import { countTables } from '../store/tables.ts';
import { type Context, newId } from './context.ts';
import { crewName, isMember, nameKey } from './crews.ts';
import { regrouped } from './launch.ts';
import { refuse } from './refusal.ts';
import { asPlayer } from './seating.ts';
import {
  type Crew,
  isUnderWay,
  type Person,
  playerAt,
  playersAt,
  type Table,
  USUAL_OPTIONS,
} from './table.ts';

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
  if (game === 'academy') refuse('The Academy has rounds, not missions: leave the mission out.');
  if (!Number.isInteger(mission) || mission < 1 || mission > LAST_MISSION[game]) {
    refuse(`${GAME_NAMES[game]} has missions 1 to ${LAST_MISSION[game]}.`);
  }
}

function checkDifficulty(game: Game, difficulty: number, mission: number | null): void {
  if (game !== 'deep-sea' || mission !== null)
    refuse('A difficulty is for a one-off Deep Sea game, with no mission.');
  if (difficulty < 1 || difficulty > MAX_ONE_OFF_DIFFICULTY) {
    refuse(`A one-off game has a difficulty from 1 to ${MAX_ONE_OFF_DIFFICULTY}.`);
  }
}

/** A table gives way to `/play` only where nothing is lost and nobody is pushed aside. */
export function checkReplaceable(table: Table, opening: Opening, now: number): void {
  if (isUnderWay(table)) {
    refuse(
      'This channel already has a table in mid-attempt. Use /table show to see it, or /play in a thread.',
    );
  }
  const players = playersAt(table);
  const isOwn = playerAt(table, opening.host.id) !== undefined;
  const asksForAnother = [opening.game, opening.mission, opening.difficulty, opening.crew].some(
    (one) => one !== null,
  );
  if (isOwn && (table.attempt || (players.length === 1 && asksForAnother))) return;
  if (players.every(({ pressedAt }) => now - pressedAt > ABANDONED_AFTER)) return;
  refuse('This channel already has a table. Use /table show to see it, or /play in a thread.');
}

/** Without a choice, the game that the crew, or the host's latest crew, last played. A mission rules out the Academy. */
async function gameOf(opening: Opening, named: Crew | null, { db }: Context): Promise<Game> {
  const { game, difficulty, mission, guildId, host } = opening;
  if (game || difficulty !== null) return game ?? 'deep-sea';
  const crew = opening.crew === null ? (await crewsOf(db, guildId, [host.id]))[0] : named;
  const latest = crew && (await latestGame(db, crew.id));
  return latest === 'deep-sea' || (latest === 'academy' && mission === null) ? latest : 'planet-nine';
}

export async function newTable(opening: Opening, context: Context): Promise<Table> {
  const { guildId, channelId, mayAttach, host, mission, difficulty } = opening;
  const name = opening.crew === null ? null : crewName(opening.crew);
  const crew = name === null ? null : await crewNamed(context.db, guildId, nameKey(name));
  if (crew && !isMember(crew, host.id)) {
    refuse(
      'The name {quoted} is taken by a crew that you are not in. Choose another, or ask a member to /play.',
      crew.name,
    );
  }
  const game = await gameOf(opening, crew, context);
  if (difficulty !== null) checkDifficulty(game, difficulty, mission);
  if (mission !== null) checkMission(game, mission);
  const { tablesPerServer } = context.limits;
  if ((await countTables(context.db, guildId, channelId)) >= tablesPerServer) {
    refuse(
      `This server has reached its limit of ${tablesPerServer} open tables. Close one with /table close.`,
    );
  }
  const table: Table = {
    id: newId(),
    guildId,
    channelId,
    game,
    options: USUAL_OPTIONS,
    sitters: [await asPlayer(host, context.now, context)],
    board: 1,
    reposts: 0,
    lobby: { mission, difficulty, crewName: name, crew: null, choice: null, resume: 1 },
    attempt: null,
    vote: null,
    waits: [],
    trouble: null,
    mayAttach,
    closed: false,
  };
  return regrouped(table, context);
}
