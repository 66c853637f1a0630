import type { Crew } from '../../crews/crew.ts';
import type { Queries } from '../database/index.ts';

const select = {
  id: true,
  name: true,
  members: { select: { userId: true, name: true }, orderBy: { name: 'asc' } },
} as const;

const asCrew = (row: { id: string; name: string; members: { userId: string; name: string }[] }): Crew => ({
  id: row.id,
  name: row.name,
  members: row.members.map(({ userId, name }) => ({ id: userId, name })),
});

export async function crewNamed(db: Queries, scope: string, nameKey: string): Promise<Crew | null> {
  const row = await db.crew.findUnique({ where: { scope_nameKey: { scope, nameKey } }, select });
  return row && asCrew(row);
}

export async function findCrew(db: Queries, id: string): Promise<Crew | null> {
  const row = await db.crew.findUnique({ where: { id }, select });
  return row && asCrew(row);
}

/** The crews that any of these people are in, the latest to play first. */
export async function crewsOf(db: Queries, scope: string, userIds: readonly string[]): Promise<Crew[]> {
  const where = { scope, members: { some: { userId: { in: [...userIds] } } } };
  return (await db.crew.findMany({ where, select, orderBy: { playedAt: 'desc' } })).map(asCrew);
}

/** The latest to play first. */
export const crewNamesIn = (db: Queries, scope: string): Promise<{ name: string; nameKey: string }[]> =>
  db.crew.findMany({
    where: { scope },
    select: { name: true, nameKey: true },
    orderBy: { playedAt: 'desc' },
  });

/** Stores a new crew, or gives an old one the members that it lacks, and their present names. */
export async function saveCrew(
  db: Queries,
  { id, name, members }: Crew,
  place: { scope: string; nameKey: string; playedAt: Date },
): Promise<void> {
  await db.crew.upsert({
    where: { id },
    create: { id, name, ...place },
    update: { playedAt: place.playedAt },
  });
  const known = await db.member.findMany({ where: { crewId: id } });
  for (const { id: userId, name } of members) {
    const old = known.find((member) => member.userId === userId);
    if (!old) await db.member.createMany({ data: [{ crewId: id, userId, name }] });
    else if (old.name !== name) await db.member.updateMany({ where: { crewId: id, userId }, data: { name } });
  }
}

export async function renameCrew(db: Queries, id: string, name: string, nameKey: string): Promise<void> {
  await db.crew.updateMany({ where: { id }, data: { name, nameKey } });
}

/** Its logbook goes with it. */
export async function deleteCrew(db: Queries, id: string): Promise<void> {
  await db.crew.deleteMany({ where: { id } });
}

export async function scopeOfCrew(db: Queries, id: string): Promise<string> {
  return (await db.crew.findUniqueOrThrow({ where: { id }, select: { scope: true } })).scope;
}
