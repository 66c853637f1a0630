import { playersAt, type Table } from './table.ts';

/** The ids of all the people and crews that a table names, in order. `forgetting` takes a person from the same places. */
export function mentionsAt(table: Table): string[] {
  const { hostId, invited, removed, offers, acts, alerts, waits, lobby, attempt } = table;
  const crews = [lobby.crew, attempt?.crew];
  const named = [
    ...[...playersAt(table), ...invited, ...lobby.admitted],
    ...[...removed.map(({ by }) => by), ...offers.map(({ to }) => to)],
    ...[...crews, ...crews.flatMap((crew) => crew?.members), ...lobby.hostCrews, lobby.nearlyNamed],
  ];
  const ids = [
    ...[hostId, ...named.map((one) => one?.id), ...offers.map(({ from }) => from)],
    ...[...alerts, ...waits, ...(attempt?.holders ?? [])].map(({ userId }) => userId),
    ...[...acts, ...alerts].flatMap(({ people }) => people),
  ];
  return [...new Set(ids)].filter((id): id is string => Boolean(id)).sort();
}
