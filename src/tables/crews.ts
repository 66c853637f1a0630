import { pick } from '../rules/index.ts';
import { countCrews, crewNamed, crewsOf } from '../store/crews.ts';
import { type Context, newId } from './context.ts';
import { refuse } from './refusal.ts';
import { type Crew, type CrewChoice, type Person, playersAt, type Table } from './table.ts';

export const MAX_CREW_NAME = 40;

const MOODS = [
  'Bold',
  'Quiet',
  'Lucky',
  'Steady',
  'Curious',
  'Midnight',
  'Golden',
  'Distant',
  'Nimble',
  'Merry',
];
const KINDS = [
  'Comets',
  'Narwhals',
  'Pulsars',
  'Mantas',
  'Meteors',
  'Otters',
  'Quasars',
  'Nautili',
  'Moons',
  'Orcas',
];

/** The name without stray spaces or characters that cannot be seen. Joiners stay: emoji and some scripts need them. */
export function crewName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name) || [...name].length > MAX_CREW_NAME) {
    refuse(`A crew’s name needs 1 to ${MAX_CREW_NAME} characters.`);
  }
  return name;
}

export const nameKey = (name: string): string => name.normalize('NFKC').toUpperCase().toLowerCase();

export const isMember = (crew: Crew, userId: string): boolean => crew.members.some(({ id }) => id === userId);

const among = (crew: Crew, people: readonly Person[]): number =>
  people.filter(({ id }) => isMember(crew, id)).length;

export function requireMember(crew: Crew, people: readonly Person[]): void {
  if (among(crew, people) === 0) refuse('Only the members of {quoted} may change its logbook.', crew.name);
}

/** The crew that these people are, or else the one that most of them are most of. Ties go to the latest to play. */
export function likeliestCrew(crews: readonly Crew[], people: readonly Person[]): Crew | null {
  const distance = (crew: Crew) => crew.members.length + people.length - 2 * among(crew, people);
  const mostlyHere = crews.filter((crew) => among(crew, people) * 2 > crew.members.length);
  return mostlyHere.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
}

export async function crewOfLobby(table: Table, { db }: Context): Promise<Crew | null> {
  const { crewName: name } = table.lobby;
  if (name !== null) return crewNamed(db, table.guildId, nameKey(name));
  const people = playersAt(table);
  const ids = people.map(({ id }) => id);
  return likeliestCrew(await crewsOf(db, table.guildId, ids), people);
}

export const newcomersAt = (table: Table): Person[] =>
  playersAt(table).filter(({ id }) => table.lobby.crew && !isMember(table.lobby.crew, id));

/** What `Start` will do. Unless told otherwise, a few newcomers are guests, and a majority of them are a new crew. */
export function crewChoiceAt(table: Table): CrewChoice {
  const { crew, choice, crewName: named } = table.lobby;
  if (!crew) return 'new';
  if (choice) return choice;
  return named === null && newcomersAt(table).length * 2 > playersAt(table).length ? 'new' : 'guest';
}

async function freeName(guildId: string, { db, random }: Context): Promise<string> {
  const name = `${pick(MOODS, random)} ${pick(KINDS, random)}`;
  for (let count = 1; ; count++) {
    const candidate = count > 1 ? `${name} ${count}` : name;
    if (!(await crewNamed(db, guildId, nameKey(candidate)))) return candidate;
  }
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
    refuse(
      `This server has reached its limit of ${crewsPerServer} crews. Play as one of them, or disband one.`,
    );
  }
  return { id: newId(), name: name ?? (await freeName(guildId, context)), members: people.map(asPerson) };
}

export const asPerson = ({ id, name }: Person): Person => ({ id, name });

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
