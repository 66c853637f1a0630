import { DAY } from '../../src/clock.ts';
import { stored } from '../../src/tables/format.ts';

const BATCH = 500;

/** Fills a database with copies of a table in mid-game, each in a server of its own and due for a reminder tomorrow. */
export async function storeTables(database, table, count) {
  const dueAt = new Date(Date.now() + DAY);
  const playedAt = new Date();
  for (let first = 0; first < count; first += BATCH) {
    const ids = Array.from(
      { length: Math.min(BATCH, count - first) },
      (_, index) => `stored${first + index}`,
    );
    const perSeat = (row) =>
      ids.flatMap((id) => table.sitters.map((_, seat) => row(id, `${id}/${seat}`, seat)));
    await database.transaction(async (db) => {
      await db.table.createMany({
        data: ids.map((id) => ({
          id,
          guildId: id,
          channelId: id,
          version: 1,
          dueAt,
          state: stored({ ...table, id }),
        })),
      });
      await db.seat.createMany({ data: perSeat((tableId, userId) => ({ tableId, userId })) });
      await db.screen.createMany({
        data: perSeat((tableId, userId) => ({
          tableId,
          key: `dm:${userId}`,
          edition: '1/1',
          channelId: userId,
          messageId: userId,
        })),
      });
      await db.crew.createMany({
        data: ids.map((id) => ({ id, guildId: id, name: id, nameKey: id, playedAt })),
      });
      await db.member.createMany({ data: perSeat((crewId, userId) => ({ crewId, userId, name: userId })) });
      await db.attempt.createMany({
        data: ids.map((id) => ({ id, crewId: id, game: table.game, mission: 1, playedAt })),
      });
      await db.action.createMany({
        data: perSeat((attemptId, interactionId, index) => ({ attemptId, index, interactionId, body: '{}' })),
      });
    });
  }
}
