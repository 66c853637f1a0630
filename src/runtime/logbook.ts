import { type Line, linesOf, nextMission, type Totals, totalsOf } from '../logbook/lines.ts';
import { refuse } from '../refusal.ts';
import { type Campaign, GAMES, type Game, type TrainingView, trainingView } from '../rules/index.ts';
import { crewNamesIn, findCrew, guildOfCrew } from '../store/crews.ts';
import type { Queries } from '../store/database/index.ts';
import { readTraining } from '../store/format/index.ts';
import { entriesOf, latestGame, playersByEntry } from '../store/logbook.ts';
import { bestScore, marksByTraining, seatingsOf, trainingsOf } from '../store/trainings.ts';
import type { Crew } from '../tables/table.ts';

export interface SignedLine extends Line {
  readonly players: readonly string[];
}

export interface CampaignLog {
  readonly game: Campaign;
  readonly lines: readonly SignedLine[];
  readonly totals: Totals;
  readonly next: number;
  /** One-off games belong to no mission. */
  readonly oneOffs: { readonly played: number; readonly won: number };
}

export interface AcademyLog {
  readonly game: 'academy';
  /** The training under way, or else the last one. */
  readonly latest: { readonly training: TrainingView; readonly names: readonly string[] } | null;
  /** At most one for each number of players. */
  readonly underWay: readonly TrainingView[];
  readonly scores: readonly {
    readonly players: number;
    readonly score: number;
    readonly finishedAt: Date;
    readonly marks: readonly string[];
  }[];
  readonly bests: readonly {
    readonly players: number;
    readonly crew: number;
    readonly server: number | null;
  }[];
}

/** One crew's logbook for one game, as anyone in its server may read it. */
export interface Logbook {
  readonly crew: Crew;
  readonly log: CampaignLog | AcademyLog;
  /** The server's crews. */
  readonly crews: readonly string[];
}

async function campaignLog(db: Queries, crewId: string, game: Campaign): Promise<CampaignLog> {
  const entries = await entriesOf(db, crewId, game);
  const lines = linesOf(entries);
  const players = await playersByEntry(db, { id: { in: lines.map(({ entryId }) => entryId) } });
  const oneOffs = entries.filter(({ mission }) => mission === null);
  return {
    game,
    lines: lines.map((line) => ({ ...line, players: players.get(line.entryId) ?? [] })),
    totals: totalsOf(game, lines),
    next: await nextMission(db, crewId, game),
    oneOffs: { played: oneOffs.length, won: oneOffs.filter(({ outcome }) => outcome === 'won').length },
  };
}

async function academyLog(db: Queries, crewId: string, guildId: string): Promise<AcademyLog> {
  const trainings = await trainingsOf(db, crewId);
  const [first] = trainings;
  const seatings = first ? await seatingsOf(db, crewId, first.id) : [];
  const names = Array.from(
    { length: first?.players ?? 0 },
    (_, seat) => seatings.find((one) => one.seat === seat)?.name ?? '',
  );
  const marks = await marksByTraining(db, crewId);
  const scores = trainings.flatMap(({ id, players, score, finishedAt }) =>
    score !== null && finishedAt ? [{ players, score, finishedAt, marks: marks.get(id) ?? [] }] : [],
  );
  const bests = [...new Set(scores.map(({ players }) => players))].sort().map(async (players) => ({
    players,
    crew: Math.min(...scores.filter((one) => one.players === players).map(({ score }) => score)),
    server: await bestScore(db, players, { guildId }),
  }));
  const viewOf = ({ state }: { state: string }) => trainingView(readTraining(state));
  const latest = first ? { training: viewOf(first), names } : null;
  const underWay = trainings.filter(({ score }) => score === null).map(viewOf);
  return { game: 'academy', latest, underWay, scores, bests: await Promise.all(bests) };
}

/** For its members anywhere, and for anyone in its server. Without a game, the one that it last played. */
export async function openLogbook(
  db: Queries,
  crewId: string,
  chosen: Game | null,
  reader: { readonly id: string; readonly guildId: string | null },
): Promise<Logbook> {
  const crew = (await findCrew(db, crewId)) ?? refuse('crew-gone');
  const guildId = await guildOfCrew(db, crewId);
  if (guildId !== reader.guildId && !crew.members.some(({ id }) => id === reader.id)) {
    refuse('logbook-private');
  }
  const game = chosen ?? (await latestGame(db, crewId, GAMES)) ?? 'planet-nine';
  const log = await (game === 'academy' ? academyLog(db, crewId, guildId) : campaignLog(db, crewId, game));
  return { crew, log, crews: (await crewNamesIn(db, guildId)).map(({ name }) => name) };
}
