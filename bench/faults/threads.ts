import type { Person, Sandbox } from '../../src/sandbox/index.ts';
import { playerAt, type Table } from '../../src/tables/table.ts';
import { unanswered } from './controls.ts';
import type { Channel, Wish } from './party.ts';

/** A `/play` in a channel that had a table. Its thread is known only if the link to it came. */
export interface ThreadOpening {
  readonly host: Person;
  readonly thread: Channel | undefined;
}

export async function openThread(
  sandbox: Sandbox,
  host: Person,
  channel: Channel,
  wish: Wish = {},
): Promise<ThreadOpening> {
  const [answer] = [await host.goTo(channel).slash('play', wish).catch(unanswered)].flat();
  const id = answer && !answer.ephemeral && /<#(\d+)>/.exec(answer.text)?.[1];
  return { host, thread: id ? sandbox.channel(id, { id: channel.serverId ?? '' }) : undefined };
}

export interface TableInChannel {
  readonly table: Table;
  readonly channelId: string | undefined;
}

const tablesOf = ({ id }: Person, tables: readonly TableInChannel[]) =>
  tables.filter(({ table }) => playerAt(table, id));

/** Links to a thread that does not hold its host's table. */
export const lostThreads = (
  openings: readonly ThreadOpening[],
  tables: readonly TableInChannel[],
): string[] =>
  openings
    .filter(
      ({ host, thread }) => thread && !tablesOf(host, tables).some((one) => one.channelId === thread.id),
    )
    .map(({ host }) => `The table that ${host.name} opened in a thread`);

/** Each host typed `/play` once, though Discord may have passed it on twice. */
export const doubledThreads = (
  openings: readonly ThreadOpening[],
  tables: readonly TableInChannel[],
): string[] =>
  openings
    .filter(({ host }) => tablesOf(host, tables).length > 1)
    .map(({ host }) => `The table that ${host.name} opened in a thread`);
