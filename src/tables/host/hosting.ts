import { message } from '../../message.ts';
import { refuse } from '../../refusal.ts';
import { withAct } from '../reports/acts.ts';
import { findSeat, isActive, isPresent, type Player, playerAt, playersAt, type Table } from '../table.ts';
import { endOf, isStalled } from '../waits/patience.ts';

export const hostOf = (table: Table): Player | undefined => playerAt(table, table.hostId);

const hostedBy = (table: Table, player: Player): Table =>
  withAct({ ...table, hostId: player.id }, message('act-hosts', { by: player.name }), [player]);

/** When the host has left, or an AI covers for them, the next person in the seating takes over. */
export function withHost(table: Table): Table {
  const host = hostOf(table);
  if (isActive(host)) return table;
  const next = table.sitters.find(isActive) ?? (host ? undefined : playersAt(table)[0]);
  return next ? hostedBy(table, next) : table;
}

/** It counts from when the other sat down, so that no newcomer can take a table from a host who was waiting for them. */
function isQuiet(table: Table, host: Player, other: Player, now: number): boolean {
  if (isPresent(host, now) || isStalled(table, findSeat(table, other.id))) return false;
  const since = Math.max(host.pressedAt, other.seatedAt, table.attempt?.movedAt ?? 0);
  return endOf('patience', table, host, since) <= now;
}

export function mayHost(table: Table, userId: string, now: number): boolean {
  const [host, player] = [hostOf(table), playerAt(table, userId)];
  return player !== undefined && (!host || host === player || isQuiet(table, host, player, now));
}

/** The table with this player as its host: they are already, or they take over from one who has gone quiet. */
export function asHost(table: Table, userId: string, now: number): Table {
  if (table.hostId === userId) return table;
  const player = playerAt(table, userId) ?? refuse('not-seated');
  if (mayHost(table, userId, now)) return hostedBy(table, player);
  return refuse('host-only', { name: hostOf(table)?.name ?? '', live: table.options.live });
}
