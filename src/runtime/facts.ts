import type { Crew } from '../crews/crew.ts';
import { crewName, nameKey } from '../crews/names.ts';
import { CAMPAIGNS, missionAfter } from '../logbook/lines.ts';
import type { Profile } from '../players/profile.ts';
import { readProfile } from '../players/profile.ts';
import type { Campaign } from '../rules/index.ts';
import { GAMES, isComplete } from '../rules/index.ts';
import { readTableOrNull, readTraining } from '../store/format/index.ts';
import type { Store } from '../store/store.ts';
import type { CrewFacts, StoredFacts, TrainingFacts } from '../tables/facts.ts';
import { NO_FACTS } from '../tables/facts.ts';
import type { PlayerRequest } from '../tables/intents.ts';
import { crewOfLobby } from '../tables/lobby/crew.ts';
import type { Opening, OpeningFacts } from '../tables/lobby/opening.ts';
import { campaignFinale, endsCampaign, trainingFinale } from '../tables/play/finale.ts';
import type { Finale, Table } from '../tables/table.ts';
import { attemptAt, playersAt } from '../tables/table.ts';
// Reads what a decision needs, before it is made.

export const profileOf = async (store: Store, userId: string): Promise<Profile> =>
  readProfile(await store.findProfile(userId));

export const nextMission = async (store: Store, crewId: string, game: Campaign): Promise<number> =>
  missionAfter(game, await store.missionReached(crewId, game), await store.missionsWon(crewId, game));

export const takenNamesIn = async (store: Store, scope: string): Promise<string[]> =>
  (await store.crewNamesIn(scope)).map(({ nameKey }) => nameKey);

async function trainingFacts(store: Store, table: Table, crewId: string): Promise<TrainingFacts | null> {
  const row = await store.unfinishedTraining(crewId, table.sitters.length);
  if (!row) return null;
  const { id, tableId } = row;
  const other = tableId === table.id ? null : await store.findTable(tableId);
  // Nobody can play on at a damaged table, so it must not keep the training.
  const isOpen = other?.closed === false && readTableOrNull(other.state)?.attempt?.training?.id === id;
  const seatings = await store.seatingsOf(crewId, id);
  return {
    id,
    tableId,
    value: readTraining(row.state),
    seatings,
    elsewhere: other && { version: other.version, isOpen },
  };
}

async function crewAt(store: Store, table: Table): Promise<Crew | null> {
  const { scope, lobby, attempt } = table;
  if (attempt) return store.findCrew(attempt.crew.id);
  if (lobby.crewName === null)
    return crewOfLobby(
      table,
      await store.crewsOf(
        scope,
        playersAt(table).map(({ id }) => id),
      ),
    );
  // The crew that `/play` named, even if it has since been renamed.
  return (
    (lobby.crew && (await store.findCrew(lobby.crew.id))) ?? store.crewNamed(scope, nameKey(lobby.crewName))
  );
}

export async function crewFacts(store: Store, table: Table): Promise<CrewFacts | null> {
  const crew = await crewAt(store, table);
  if (!crew) return null;
  const { id } = crew;
  return {
    crew,
    hasPlayed: await store.hasPlayed(id),
    latestGame: await store.latestGame(id, GAMES),
    next: {
      'planet-nine': await nextMission(store, id, 'planet-nine'),
      'deep-sea': await nextMission(store, id, 'deep-sea'),
    },
    attempts: await store.attemptsByMission(id),
    training: await trainingFacts(store, table, id),
  };
}

export async function factsFor(
  store: Store,
  table: Table,
  { actor, intent }: PlayerRequest,
): Promise<StoredFacts> {
  switch (intent.type) {
    case 'join':
      return { ...NO_FACTS, profile: await profileOf(store, actor.id) };
    case 'undo':
      return { ...NO_FACTS, log: table.attempt ? await store.logOf(table.attempt.id) : [] };
    case 'hand-over':
      return { ...NO_FACTS, profile: await profileOf(store, intent.to.id) };
    case 'start':
      return {
        ...NO_FACTS,
        crew: await crewFacts(store, table),
        takenNames: await takenNamesIn(store, table.scope),
      };
    case 'go-on':
    case 'same-tasks':
      return { ...NO_FACTS, crew: await crewFacts(store, table) };
    default:
      return NO_FACTS;
  }
}

export async function openingFacts(
  store: Store,
  opening: Opening,
  replaces: string | null,
): Promise<OpeningFacts> {
  const { scope, host, mission } = opening;
  const [crew = null] =
    opening.crew === null
      ? await store.crewsOf(scope, [host.id])
      : [await store.crewNamed(scope, nameKey(crewName(opening.crew)))];
  return {
    profile: await profileOf(store, host.id),
    crew,
    latestGame: crew && (await store.latestGame(crew.id, mission === null ? GAMES : CAMPAIGNS)),
    openTables: (await store.countOpenTables(scope)) - (replaces ? 1 : 0),
  };
}

/** The figures to celebrate with, if this ending, which is not stored yet, completes a campaign or a training. */
export async function finaleOf(store: Store, table: Table): Promise<Finale | null> {
  const attempt = attemptAt(table);
  const { state, crew, training } = attempt;
  const { game, mission, players } = state.plan;
  if (state.ending?.outcome !== 'won') return null;
  if (game === 'academy') {
    if (!training || !isComplete(training.value)) return null;
    return trainingFinale(training.value, {
      crewBest: await store.bestScore(players, { id: crew.id }),
      serverBest: await store.bestScore(players, { scope: table.scope }),
    });
  }
  if (mission === null || !endsCampaign(game, mission, await store.missionsWon(crew.id, game))) return null;
  return campaignFinale(game, attempt, await store.entriesOf(crew.id, game));
}
