import { freeName, nameKey } from '../../crews/names.ts';
import { refuse } from '../../refusal.ts';
import { countCrews, crewNamed, crewsOf, findCrew } from '../../store/crews.ts';
import { type Context, newId } from '../context.ts';
import { type Crew, type CrewChoice, type Person, playerAt, playersAt, type Table } from '../table.ts';

export const isMember = (crew: Crew, userId: string): boolean => crew.members.some(({ id }) => id === userId);

const among = (crew: Crew, people: readonly Person[]): number =>
  people.filter(({ id }) => isMember(crew, id)).length;

export function requireMember(crew: Crew, people: readonly Person[]): void {
  if (among(crew, people) === 0) refuse('members-only', { name: crew.name });
}

/** Of the crews that are mostly here, the one closest to these people. Ties go to the latest to play. */
function likeliestCrew(crews: readonly Crew[], people: readonly Person[]): Crew | null {
  const distance = (crew: Crew) => crew.members.length + people.length - 2 * among(crew, people);
  const mostlyHere = crews.filter((crew) => among(crew, people) * 2 > crew.members.length);
  return mostlyHere.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** The crew that `/play` named, even if since renamed; or the likeliest; or the one whose seats are changing. */
export async function crewOfLobby(table: Table, { db }: Context): Promise<Crew | null> {
  const { guildId, board, lobby } = table;
  if (lobby.crewName !== null) {
    return (
      (lobby.crew && (await findCrew(db, lobby.crew.id))) ?? crewNamed(db, guildId, nameKey(lobby.crewName))
    );
  }
  const people = playersAt(table);
  const ids = people.map(({ id }) => id);
  const crews = await crewsOf(db, guildId, ids);
  return likeliestCrew(crews, people) ?? crews.find(({ id }) => board > 1 && id === lobby.crew?.id) ?? null;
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

/** A crew that is not stored yet. */
export async function foundCrew(
  guildId: string,
  name: string | null,
  people: readonly Person[],
  context: Context,
): Promise<Crew> {
  const { crewsPerServer } = context.limits;
  if ((await countCrews(context.db, guildId)) >= crewsPerServer) {
    refuse('too-many-crews', { max: crewsPerServer });
  }
  return { id: newId(), name: name ?? (await freeName(guildId, context)), members: people.map(asPerson) };
}

const asPerson = ({ id, name }: Person): Person => ({ id, name });

/** The crew, with its members called as they are at this table. */
export const withNamesAt = (table: Table, crew: Crew): Crew => ({
  ...crew,
  members: crew.members.map((member) => asPerson(playerAt(table, member.id) ?? member)),
});

/** The crew that the people in this lobby start as. */
export async function startingCrew(table: Table, context: Context): Promise<Crew> {
  const { crew, crewName: name } = table.lobby;
  const choice = crewChoiceAt(table);
  if (!crew || choice === 'new')
    return foundCrew(table.guildId, crew ? null : name, playersAt(table), context);
  requireMember(crew, playersAt(table));
  return choice === 'join'
    ? { ...crew, members: [...crew.members, ...newcomersAt(table).map(asPerson)] }
    : crew;
}
