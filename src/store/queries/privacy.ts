import { isPersonal, personalScope } from '../../players/person.ts';
import type { Queries } from '../database/index.ts';

/** Every row that names this person, their open tables aside. */
export async function rowsAbout(db: Queries, userId: string) {
  const attempt = {
    select: { game: true, mission: true, outcome: true, playedAt: true, crew: { select: { name: true } } },
  };
  return {
    player: await db.player.findUnique({ where: { id: userId } }),
    crews: await db.member.findMany({
      where: { userId },
      select: { name: true, playedAt: true, crew: { select: { name: true, scope: true } } },
    }),
    amendments: await db.amendment.findMany({
      where: { OR: [{ authorId: userId }, { memberId: userId }] },
      select: { madeAt: true, detail: true, authorId: true, crew: { select: { name: true } } },
    }),
    announcements: await db.announcement.findMany({
      where: { userId },
      select: {
        toldAt: true,
        amendment: { select: { madeAt: true, detail: true, crew: { select: { name: true } } } },
      },
    }),
    drafts: await db.draft.findMany({ where: { userId }, select: { madeAt: true, body: true } }),
    attempts: await db.participant.findMany({
      where: { userId },
      select: { name: true, seat: true, attempt },
    }),
  };
}

/** Any table may name a person without seating them: as a member of its crew, or as a seat's former holder. */
export async function tablesNaming(db: Queries, userId: string): Promise<string[]> {
  const rows = await db.table.findMany({
    where: { state: { contains: `"${userId}"` } },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

async function forgetGames(db: Queries, scope: string): Promise<void> {
  await db.crew.deleteMany({ where: { scope } });
  await db.attempt.deleteMany({ where: { crewId: null, scope } });
  await db.uploadRefusal.deleteMany({ where: { guildId: scope } });
}

export async function leaveEveryCrew(db: Queries, userId: string): Promise<void> {
  await db.member.deleteMany({ where: { userId } });
}

export async function forgetPerson(db: Queries, userId: string): Promise<void> {
  await db.participant.updateMany({ where: { userId }, data: { userId: null, kind: 'forgotten', name: '' } });
  await db.warning.deleteMany({ where: { userId } });
  await leaveEveryCrew(db, userId);
  await db.amendment.deleteMany({ where: { memberId: userId } });
  // What they changed can still be undone.
  await db.amendment.updateMany({ where: { authorId: userId }, data: { authorId: null, authorName: '' } });
  await db.announcement.deleteMany({ where: { userId } });
  await db.draft.deleteMany({ where: { userId } });
  await db.player.deleteMany({ where: { id: userId } });
  await db.dailyTry.deleteMany({ where: { userId } });
  // Their closed tables delete themselves, once they have cleared their screens.
  await db.table.deleteMany({ where: { scope: personalScope(userId), closed: false } });
  await forgetGames(db, personalScope(userId));
}

/** The first date stands, however often the departure is noticed. */
export async function noteDeparture(db: Queries, guildId: string, leftAt: Date): Promise<void> {
  await db.departure.upsert({ where: { guildId }, create: { guildId, leftAt }, update: {} });
}

export async function cancelDeparture(db: Queries, guildId: string): Promise<void> {
  await db.departure.deleteMany({ where: { guildId } });
}

export const departures = (db: Queries): Promise<{ guildId: string; leftAt: Date }[]> =>
  db.departure.findMany();

/** The servers that anything is kept for. */
export async function serversKept(db: Queries): Promise<string[]> {
  const rows = [
    ...(await db.crew.groupBy({ by: ['scope'] })),
    ...(await db.table.groupBy({ by: ['scope'] })),
    ...(await db.thread.groupBy({ by: ['guildId'] })).map(({ guildId }) => ({ scope: guildId })),
    ...(await db.attempt.groupBy({ by: ['scope'], where: { crewId: null } })),
  ];
  return [...new Set(rows.flatMap(({ scope }) => (scope === null || isPersonal(scope) ? [] : scope)))];
}

export async function forgetServer(db: Queries, guildId: string): Promise<void> {
  await db.table.deleteMany({ where: { scope: guildId } });
  await forgetGames(db, guildId);
  await db.thread.deleteMany({ where: { guildId } });
  await db.draft.deleteMany({ where: { scope: guildId } });
  await cancelDeparture(db, guildId);
}
