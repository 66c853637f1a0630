import { newId } from '../ids.ts';
import type { Limits } from '../limits.ts';
import type { Person } from '../players/person.ts';
import { asPerson } from '../players/person.ts';
import { refuse } from '../refusal.ts';
import { nameKey } from './names.ts';
export interface Crew {
  readonly id: string;
  readonly name: string;
  readonly members: readonly Person[];
}

export const isMember = (crew: Crew, userId: string): boolean => crew.members.some(({ id }) => id === userId);

export function requireMember(crew: Crew, people: readonly Person[]): void {
  if (!people.some(({ id }) => isMember(crew, id))) refuse('members-only', { name: crew.name });
}

export interface Founding {
  /** The `nameKey` of every crew in the scope. */
  readonly takenNames: readonly string[];
  readonly limits: Limits;
  inventCrewName(): string;
}

function freeName({ takenNames, inventCrewName }: Founding): string {
  const name = inventCrewName();
  for (let count = 1; ; count++) {
    const candidate = count > 1 ? `${name} ${count}` : name;
    if (!takenNames.includes(nameKey(candidate))) return candidate;
  }
}

/** A crew that is not stored yet. Without a name it gets a made-up one. */
export function foundCrew(name: string | null, people: readonly Person[], founding: Founding): Crew {
  const max = founding.limits.crewsPerServer;
  if (founding.takenNames.length >= max) refuse('too-many-crews', { max });
  return { id: newId(), name: name ?? freeName(founding), members: people.map(asPerson) };
}
