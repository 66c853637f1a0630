import { once } from 'node:events';
import { Events, Status } from 'discord.js';
import { commands, definitions } from '../commands/index.ts';
import { type Clock, SECOND, systemClock } from './clock.ts';
import { Api } from './discord/api.ts';
import { ChannelActivity } from './discord/delivery/channel-activity.ts';
import { Deliveries } from './discord/delivery/deliveries.ts';
import type { DeliveryServices } from './discord/delivery/update.ts';
import { CardEmoji } from './discord/emoji.ts';
import { closedForGood, createClient, followServers, type GatewayClosed } from './discord/gateway.ts';
import { InteractionRouter } from './discord/inbound/router.ts';
import { inviteUrl } from './discord/permissions.ts';
import { applicationOf, registerCommands } from './discord/register.ts';
import { transport } from './discord/transport.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { Observation } from './monitor.ts';
import type { Random } from './rules/index.ts';
import { Scheduler } from './runtime/scheduler.ts';
import { Tables } from './runtime/tables.ts';
import type { Shards } from './settings.ts';
import type { Database } from './store/database/index.ts';
import { trueRandom } from './tables/context.ts';
import type { Catalog } from './text/catalog.ts';
import { loadCatalog } from './text/locales.ts';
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
  readonly catalog?: Catalog;
  readonly limits?: Partial<Limits>;
  readonly workers?: Workers;
}

export interface Bot {
  readonly inviteUrl: string;
  /** Resolves if Discord closes the gateway for good. The bot hears nothing from then on. */
  readonly closed: Promise<GatewayClosed>;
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
    catalog = loadCatalog('en', { onError: (err) => log.error({ err }, 'A message could not be worded') }),
  } = setup;
  const restOptions = transport({
    apiUrl,
    log,
    onFailure: (status, code) => observe({ type: 'discord-error', status, code }),
  });
  const client = createClient(restOptions, shards);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  const ready = once(client, Events.ClientReady);
  ready.catch(() => {});
  const closed = closedForGood(client);

  const workers = setup.workers ?? startWorkers(log);
  const owner = `shards ${shards?.ids.join() ?? 'all'}`;
  const tables = new Tables({ database, clock, random, owner, limits: { ...LIMITS, ...setup.limits } });
  const isFirst = shards?.ids.includes(0) ?? true;
  const application = await applicationOf(client.rest.setToken(token));
  const applicationId = application.id;

  const api = new Api(token, applicationId, restOptions, shards ? shards.ids.length / shards.count : 1);
  const emoji = new CardEmoji({
    catalog,
    rest: client.rest,
    api,
    applicationId,
    workers,
    log,
    uploads: isFirst,
  });
  const chatter = new ChannelActivity();
  const delivered: DeliveryServices['observe'] = (kind, outcome) =>
    observe({ type: 'delivery', kind, outcome });
  const deliveries = new Deliveries({ api, tables, workers, emoji, chatter, log, observe: delivered });
  const watch = new Scheduler({
    tables,
    thinkers: workers,
    log,
    courierFor: (commit) => deliveries.courierFor(commit),
  });
  const services = { tables, deliveries, workers, emoji, log };
  const reception = new InteractionRouter(services, commands, observe);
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
    if (isFirst && (await registerCommands(client.rest, application, definitions)))
      log.info('Registered the commands');
    await emoji.load();
    const refusal = await Promise.race([closed, client.login(token).then(() => ready)]);
    if (refusal instanceof Error) throw refusal;
    await watch.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    inviteUrl: inviteUrl(applicationId),
    closed,
    isReady: () => client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    busyTables: () => watch.size,
    sweep: servers.sweep,
    stop,
  };
}
