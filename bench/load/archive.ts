import { DAY } from '../../src/clock.ts';
import { stored } from '../../src/store/format/index.ts';

/** Fills a database with copies of a table in mid-game, each in a server of its own and due for a reminder tomorrow. */
export async function storeTables({ prisma: db }, table, count) {
  const [now, tomorrow] = [new Date(), new Date(Date.now() + DAY)];
  await db.$executeRaw`
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})
    INSERT INTO "Table" (id, guildId, version, dueAt, state)
    SELECT id, id, 1, ${tomorrow}, replace(${stored(table)}, ${table.id}, id)
    FROM (SELECT 'stored' || n AS id FROM copies)`;
  await db.$executeRaw`INSERT INTO Placement (tableId, channelId) SELECT id, id FROM "Table" WHERE id = guildId`;
  await db.$executeRaw`
    INSERT INTO Crew (id, guildId, name, nameKey, playedAt)
    SELECT id, id, id, id, ${now} FROM "Table" WHERE id = guildId`;
  await db.$executeRaw`
    INSERT INTO Attempt (id, crewId, game, mission, playedAt)
    SELECT id, id, ${table.game}, 1, ${now} FROM Crew WHERE id = guildId`;
  for (const seat of table.sitters.keys()) {
    const perSeat = (insert) =>
      db.$executeRawUnsafe(
        `${insert} FROM (SELECT id, id || '/${seat}' AS who FROM Crew WHERE id = guildId)`,
      );
    await perSeat('INSERT INTO Seat (tableId, userId) SELECT id, who');
    await perSeat('INSERT INTO Member (crewId, userId, name) SELECT id, who, who');
    await perSeat(
      `INSERT INTO Screen (tableId, key, edition, channelId, messageId) SELECT id, 'dm:' || who, '1/1', who, who`,
    );
    await perSeat(
      `INSERT INTO Action (attemptId, "index", interactionId, body) SELECT id, ${seat}, who, '{}'`,
    );
  }
  if ((await db.table.count({ where: { dueAt: tomorrow } })) !== count)
    throw new Error('The copies were not stored.');
  await db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
}
