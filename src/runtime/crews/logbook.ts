import type { Crew } from '../../crews/crew.ts';
import { logbookCsv } from '../../logbook/csv.ts';
import { distinctPlayers, type Participant } from '../../logbook/entry.ts';
import { type Figures, figuresOf, type Line, linesOf, type Totals, totalsOf } from '../../logbook/lines.ts';
import { isPersonal } from '../../players/person.ts';
import { refuse } from '../../refusal.ts';
import { type Campaign, GAMES, type Game, type TrainingView, trainingView } from '../../rules/index.ts';
import { readTraining } from '../../store/format/index.ts';
import type { Store } from '../../store/store.ts';
import { placeOf } from '../facts.ts';

export interface SignedLine extends Line {
  readonly players: readonly Participant[];
}

export interface CampaignLog {
  readonly game: Campaign;
  readonly lines: readonly SignedLine[];
  readonly totals: Totals;
  readonly figures: Figures;
  /** The crew's place. */
  readonly next: number;
  /** One-off games belong to no mission. */
  readonly oneOffs: { readonly played: number; readonly won: number };
}

export interface AcademyLog {
  readonly game: 'academy';
  /** The training under way, or else the last one. */
  readonly latest: {
    readonly training: TrainingView;
    readonly sitters: readonly Pick<Participant, 'kind' | 'name'>[];
  } | null;
  /** At most one for each number of players. */
  readonly underWay: readonly TrainingView[];
  readonly scores: readonly {
    readonly players: number;
    readonly score: number;
    readonly finishedAt: Date;
    readonly tags: readonly string[];
  }[];
  readonly bests: readonly {
    readonly players: number;
    readonly assisted: boolean;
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

async function campaignLog(store: Store, crewId: string, game: Campaign): Promise<CampaignLog> {
  const entries = await store.entriesOf(crewId, game);
  const lines = linesOf(entries);
  const players = await store.playersByEntry({ crewId, game });
  const oneOffs = entries.filter(({ mission }) => mission === null);
  return {
    game,
    lines: lines.map((line) => ({
      ...line,
      players: distinctPlayers(line.entryIds.toReversed().flatMap((id) => players.get(id) ?? [])),
    })),
    totals: totalsOf(game, lines),
    figures: figuresOf(game, lines),
    next: await placeOf(store, crewId, game),
    oneOffs: { played: oneOffs.length, won: oneOffs.filter(({ outcome }) => outcome === 'won').length },
  };
}

async function academyLog(store: Store, crewId: string, scope: string): Promise<AcademyLog> {
  const trainings = await store.trainingsOf(crewId);
  const [first] = trainings;
  const seatings = first ? await store.seatingsOf(crewId, first.id) : [];
  const sitters = Array.from(
    { length: first?.players ?? 0 },
    (_, seat) => seatings.find((one) => one.seat === seat) ?? ({ kind: 'forgotten', name: '' } as const),
  );
  const tags = await store.tagsByTraining(crewId);
  const scores = trainings.flatMap(({ id, players, assisted, score, finishedAt }) =>
    score !== null && finishedAt ? [{ players, assisted, score, finishedAt, tags: tags.get(id) ?? [] }] : [],
  );
  // In this order, the first of each kind is its best.
  const bests = scores
    .toSorted((a, b) => a.players - b.players || Number(a.assisted) - Number(b.assisted) || a.score - b.score)
    .filter((one, at, all) => one.players !== all[at - 1]?.players || one.assisted !== all[at - 1]?.assisted)
    .map(async ({ players, assisted, score }) => ({
      ...{ players, assisted, crew: score },
      server: isPersonal(scope) ? null : await store.bestScore({ players, assisted }, { scope }),
    }));
  const viewOf = ({ state }: { state: string }) => trainingView(readTraining(state));
  const latest = first ? { training: viewOf(first), sitters } : null;
  const underWay = trainings.filter(({ score }) => score === null).map(viewOf);
  return { game: 'academy', latest, underWay, scores, bests: await Promise.all(bests) };
}

/** For its members anywhere, and for anyone in its server. Without a game, the one that it last played. */
export async function openLogbook(
  store: Store,
  crewId: string,
  chosen: Game | null,
  reader: { readonly id: string; readonly scope: string },
): Promise<Logbook> {
  const crew = await store.findStoredCrew(crewId);
  if (!crew || crew.isDisbanded) refuse('crew-gone');
  const { scope } = crew;
  if (scope !== reader.scope && !crew.members.some(({ id }) => id === reader.id)) {
    refuse('logbook-private');
  }
  const game = chosen ?? (await store.latestGame(crewId, GAMES)) ?? 'planet-nine';
  const log = await (game === 'academy'
    ? academyLog(store, crewId, scope)
    : campaignLog(store, crewId, game));
  const crews = isPersonal(scope) ? [] : await store.crewNamesIn(scope);
  return { crew, log, crews: crews.map(({ name }) => name) };
}

/** Every entry, in all three games. */
export async function exportLogbook(store: Store, crew: Crew): Promise<string> {
  const [entries, players] = [
    await store.entriesOf(crew.id),
    await store.playersByEntry({ crewId: crew.id }),
  ];
  return logbookCsv(
    crew,
    entries.map((entry) => ({ ...entry, players: players.get(entry.id) ?? [] })),
  );
}
