import type { Person } from '../players/person.ts';
import type { Context } from './context.ts';
import { settled } from './deadlines.ts';
import { holdersWithout } from './play/holders.ts';
import { OPEN_SEAT, vacate } from './seating.ts';
import type { Table } from './table.ts';
import { findSeat, isPlayer } from './table.ts';

function unnamed(table: Table, userId: string): Table {
  const { attempt, lobby, sitters } = table;
  const others = (people: readonly Person[]) => people.filter(({ id }) => id !== userId);
  return {
    ...table,
    // A closed table keeps its last players, for its last board.
    sitters: sitters.map((sitter) => (isPlayer(sitter) && sitter.id === userId ? OPEN_SEAT : sitter)),
    hostId: table.hostId === userId ? '' : table.hostId,
    invited: others(table.invited),
    removed: table.removed.map((removal) => (removal.by?.id === userId ? { ...removal, by: null } : removal)),
    offers: table.offers.filter(({ from, to }) => from !== userId && to?.id !== userId),
    acts: table.acts.filter(({ people }) => !people.includes(userId)),
    alerts: table.alerts.filter((alert) => alert.userId !== userId && !alert.people.includes(userId)),
    lobby: {
      ...lobby,
      admitted: others(lobby.admitted),
      crew: lobby.crew && { ...lobby.crew, members: others(lobby.crew.members) },
    },
    attempt: attempt && {
      ...attempt,
      crew: attempt.crew && { ...attempt.crew, members: others(attempt.crew.members) },
      // Without them among the holders, the others would seem to have played alone.
      choices: [],
      holders: holdersWithout(attempt, userId),
    },
  };
}

/** The table without this person: not in a seat, and not named anywhere. */
export function forgetting(table: Table, userId: string, context: Context): Table {
  const seat = findSeat(table, userId);
  return unnamed(seat < 0 || table.closed ? table : settled(vacate(table, seat, context), context), userId);
}
