import { once } from 'node:events';
import { Events, Status } from 'discord.js';
import { commands, definitions } from '../commands/index.ts';
import { type Clock, SECOND, systemClock } from './clock.ts';
import { Api, makeRequest } from './discord/api.ts';
import { Chatter } from './discord/delivery/chatter.ts';
import { Dispatch } from './discord/delivery/dispatch.ts';
import type { Means } from './discord/delivery/errand.ts';
import { CardEmoji } from './discord/emoji.ts';
import { createClient, followServers } from './discord/gateway.ts';
import { Reception } from './discord/interactions.ts';
import { inviteUrl } from './discord/permissions.ts';
import { applicationIdOf, registerCommands } from './discord/register.ts';
import type { Log } from './log.ts';
import type { Observation } from './monitor.ts';
import type { Random } from './rules/index.ts';
import type { Shards } from './settings.ts';
import type { Database } from './store/database/index.ts';
import { trueRandom } from './tables/context.ts';
import { LIMITS, type Limits } from './tables/limits.ts';
import { Tables } from './tables/tables.ts';
import { Watch } from './tables/watch.ts';
import { startWorkers, type Workers } from './workers/index.ts';

const DELIVERY_GRACE = 5 * SECOND;

export interface BotSetup {
  readonly token: string;
  readonly apiUrl?: string;
  readonly database: Database;
  readonly log: Log;
  /** This process's share. Without it, it runs as many shards as Discord advises. */
  readonly shards?: Shards;
  readonly observe?: (event: Observation) => void;
  readonly clock?: Clock;
  readonly random?: Random;
  readonly limits?: Partial<Limits>;
  readonly workers?: Workers;
}

export interface Bot {
  readonly inviteUrl: string;
  isReady(): boolean;
  busyTables(): number;
  /** Deletes the data of servers that removed the bot long ago. It does so by itself every few hours. */
  sweep(): Promise<void>;
  /** Finishes what is under way. */
  stop(): Promise<void>;
}

/** Puts the parts together, and logs in. */
export async function startBot(setup: BotSetup): Promise<Bot> {
  const {
    token,
    apiUrl,
    database,
    log,
    shards,
    observe = () => {},
    clock = systemClock,
    random = trueRandom,
  } = setup;
  const restOptions = { makeRequest, ...(apiUrl && { api: apiUrl }) };
  const client = createClient(restOptions, shards);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  const ready = once(client, Events.ClientReady);
  ready.catch(() => {});

  const workers = setup.workers ?? startWorkers(log);
  const owner = `shards ${shards?.ids.join() ?? 'all'}`;
  const tables = new Tables({ database, clock, random, owner, limits: { ...LIMITS, ...setup.limits } });
  const isFirst = shards?.ids.includes(0) ?? true;
  const applicationId = await applicationIdOf(client.rest.setToken(token));

  const api = new Api(token, applicationId, restOptions, shards ? shards.ids.length / shards.count : 1);
  const emoji = new CardEmoji({ rest: client.rest, api, applicationId, workers, log, uploads: isFirst });
  const chatter = new Chatter();
  const delivered: Means['observe'] = (kind, outcome) => observe({ type: 'delivery', kind, outcome });
  const dispatch = new Dispatch({ api, tables, workers, emoji, chatter, log, observe: delivered });
  const watch = new Watch({
    tables,
    thinkers: workers,
    log,
    courierFor: (commit) => dispatch.courierFor(commit),
  });
  const services = { tables, dispatch, workers, emoji, log };
  const reception = new Reception(services, commands, observe);
  const servers = followServers(client, services, chatter);
  client.on(Events.InteractionCreate, (interaction) => reception.receive(interaction));

  async function stop(): Promise<void> {
    servers.stop();
    emoji.stop();
    await reception.close();
    await watch.stop(DELIVERY_GRACE);
    api.stop();
    await Promise.all([workers.stop(), client.destroy()]);
  }

  try {
    if (isFirst && (await registerCommands(client.rest, applicationId, definitions)))
      log.info('Registered the commands');
    await emoji.load();
    await client.login(token);
    await ready;
    await watch.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    inviteUrl: inviteUrl(applicationId),
    isReady: () => client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    busyTables: () => watch.size,
    sweep: servers.sweep,
    stop,
  };
}
