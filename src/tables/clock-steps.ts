import { CLOCK_SLACK } from '../clock.ts';
import { isPlayer, type Table, type Wait } from './table.ts';

type Mapping = (time: number) => number;

const mapWait = (wait: Wait, map: Mapping): Wait => ({
  ...wait,
  // A wait for a vote or a stall is named after the time that it began.
  key: wait.key.replace(/(?<=\/)\d{10,}/, (time) => `${map(Number(time))}`),
  since: map(wait.since),
  sentAt: map(wait.sentAt),
  ...(wait.failed && { failed: { ...wait.failed, at: map(wait.failed.at) } }),
  ...(wait.began && { began: { ...wait.began, at: map(wait.began.at) } }),
});

/** Every time that a table counts from. Those of offers and alerts name messages, and so stay as they are. */
const mapTimes = (table: Table, map: Mapping): Table => ({
  ...table,
  sitters: table.sitters.map((sitter) =>
    isPlayer(sitter)
      ? { ...sitter, seatedAt: map(sitter.seatedAt), pressedAt: map(sitter.pressedAt) }
      : sitter,
  ),
  attempt: table.attempt && { ...table.attempt, movedAt: map(table.attempt.movedAt) },
  votes: table.votes.map((vote) => ({ ...vote, since: map(vote.since) })),
  waits: table.waits.map((wait) => mapWait(wait, map)),
});

/**
 * A table notes only what has happened, so a time in the future means that the clock has been put back.
 * Such things are taken to have happened just now, in the same order.
 */
export function withoutFutureTimes(table: Table, now: number): Table {
  const times = new Set<number>();
  mapTimes(table, (time) => {
    times.add(time);
    return time;
  });
  if (Math.max(...times) <= now + CLOCK_SLACK) return table;
  const latestFirst = [...times].sort((a, b) => b - a);
  return mapTimes(table, (time) => Math.min(time, now - latestFirst.indexOf(time)));
}
