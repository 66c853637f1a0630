import type { Crew, Founding } from '../../crews/crew.ts';
import { foundCrew, isMember, requireMember } from '../../crews/crew.ts';
import type { Person } from '../../players/person.ts';
import { asPerson } from '../../players/person.ts';
import type { CrewFacts } from '../facts.ts';
import { type CrewChoice, playerAt, playersAt, type Table } from '../table.ts';

const among = (crew: Crew, people: readonly Person[]): number =>
  people.filter(({ id }) => isMember(crew, id)).length;

/** Of the crews that are mostly here, the one closest to these people. Ties go to the latest to play. */
function likeliestCrew(crews: readonly Crew[], people: readonly Person[]): Crew | null {
  const distance = (crew: Crew) => crew.members.length + people.length - 2 * among(crew, people);
  const mostlyHere = crews.filter((crew) => among(crew, people) * 2 > crew.members.length);
  return mostlyHere.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** Of its players' crews, the likeliest, or else the one whose seats are changing. */
export function crewOfLobby(table: Table, crews: readonly Crew[]): Crew | null {
  const { board, lobby } = table;
  return (
    likeliestCrew(crews, playersAt(table)) ??
    crews.find(({ id }) => board > 1 && id === lobby.crew?.id) ??
    null
  );
}

export const newcomersAt = (table: Table): Person[] =>
  playersAt(table).filter(({ id }) => table.lobby.crew && !isMember(table.lobby.crew, id));

/** What `Start` will do. Unless told otherwise, a few newcomers are guests, and a majority of them are a new crew. */
export function crewChoiceAt(table: Table): CrewChoice {
  const { crew, choice, crewName: named } = table.lobby;
  if (!crew) return 'new';
  const newcomers = newcomersAt(table).length;
  if (choice && newcomers > 0) return choice;
  return named === null && newcomers * 2 > playersAt(table).length ? 'new' : 'guest';
}

/** The crew, with its members called as they are at this table. */
export const withNamesAt = (table: Table, crew: Crew): Crew => ({
  ...crew,
  members: crew.members.map((member) => asPerson(playerAt(table, member.id) ?? member)),
});

/** The crew that the people in this lobby start as. */
export function startingCrew(table: Table, founding: Founding): Crew {
  const { crew, crewName: name } = table.lobby;
  const choice = crewChoiceAt(table);
  if (!crew || choice === 'new') return foundCrew(crew ? null : name, playersAt(table), founding);
  requireMember(crew, playersAt(table));
  return choice === 'join'
    ? { ...crew, members: [...crew.members, ...newcomersAt(table).map(asPerson)] }
    : crew;
}

/** The lobby with its crew, and where that has got to. */
export function withLobbyCrew(table: Table, facts: CrewFacts | null): Table {
  const crew = facts?.crew ?? null;
  const chosen = crew?.id === table.lobby.crew?.id ? table.lobby.choice : null;
  // A crew that was founded to enter results by hand is waiting for the rest of its members.
  const choice = chosen ?? (crew?.members.length === 1 && !facts?.hasPlayed ? 'join' : null);
  const lobby = { ...table.lobby, crew, choice };
  const resuming = crewChoiceAt({ ...table, lobby }) === 'new' ? null : facts;
  const game = (lobby.followsCrew && resuming?.latestGame) || table.game;
  const resume =
    game === 'academy' ? (resuming?.training?.value.rounds.length ?? 0) : (resuming?.next[game] ?? 1);
  return { ...table, game, lobby: { ...lobby, resume } };
}
