import type { Gateway } from './gateway.ts';
import type { Table } from './journal.ts';
import type { Permission } from './permissions.ts';
import type { Channel, Server, World } from './world.ts';

export type Mishap = 'serverError' | 'rateLimit' | 'lostReply';

export interface Weather {
  readonly seed?: number;
  /** Milliseconds added to each request, half on the way in and half on the way out: a figure or a range. */
  readonly latency?: number | readonly [min: number, max: number];
  /** The share of requests, from 0 to 1, that get a 503 and are not applied. */
  readonly serverErrors?: number;
  /** The share that get a 429 and are not applied. */
  readonly rateLimits?: number;
  /** The share that are applied, but whose connection is cut before the answer. */
  readonly lostReplies?: number;
  /** Limits all of the above to the requests that match, as "PATCH /api/v10/channels/…". */
  readonly only?: RegExp;
}

type Ref = { readonly id: string };

/** The "mulberry32" generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function rowOf<Row>(table: Table<Row>, { id }: Ref): Row {
  const row = table.get(id);
  if (!row) throw new Error(`The sandbox has no such thing as ${id}: was it deleted?`);
  return row;
}

/** Everything that can be made to go wrong. */
export class Faults {
  readonly #world: World;
  readonly #gateway: Gateway;
  #weather: Weather = {};
  #random = seeded(1);
  #planned: { mishap: Mishap; only: RegExp }[] = [];

  constructor(world: World, gateway: Gateway) {
    this.#world = world;
    this.#gateway = gateway;
  }

  /** Replaces the standing faults; `set({})` ends them. */
  set(weather: Weather): void {
    this.#weather = weather;
    this.#random = seeded(weather.seed ?? 1);
  }

  /** Makes the next request that matches go wrong, or the next few. */
  next(mishap: Mishap, only = /./, times = 1): void {
    for (let count = 0; count < times; count++) this.#planned.push({ mishap, only });
  }

  /** What befalls one request. */
  draw(request: string): { mishap?: Mishap | undefined; delay: number } {
    const index = this.#planned.findIndex(({ only }) => only.test(request));
    const planned = index >= 0 ? this.#planned.splice(index, 1)[0]?.mishap : undefined;
    const { latency = 0, serverErrors = 0, rateLimits = 0, lostReplies = 0, only } = this.#weather;
    if (only && !only.test(request)) return { mishap: planned, delay: 0 };
    const delay =
      typeof latency === 'number' ? latency : latency[0] + this.#random() * (latency[1] - latency[0]);
    const roll = this.#random();
    if (planned) return { mishap: planned, delay };
    if (roll < serverErrors) return { mishap: 'serverError', delay };
    if (roll < serverErrors + rateLimits) return { mishap: 'rateLimit', delay };
    return { mishap: roll < serverErrors + rateLimits + lostReplies ? 'lostReply' : undefined, delay };
  }

  dropGateway({ resumable = true } = {}): void {
    this.#gateway.drop(resumable);
  }

  /** Has the gateway send its next event twice. */
  repeatEvent(): void {
    this.#gateway.repeatsNext = true;
  }

  closeDms(person: Ref, dmsClosed = true): void {
    this.#world.users.set(person.id, { ...rowOf(this.#world.users, person), dmsClosed });
  }

  openDms(person: Ref): void {
    this.closeDms(person, false);
  }

  deleteMessage(message: Ref): void {
    this.#world.removeMessage(rowOf(this.#world.messages, message));
  }

  deleteEmoji({ id }: Ref): void {
    this.#world.emoji.delete(id);
  }

  deleteChannel(channel: Ref): void {
    this.#world.removeChannel(rowOf(this.#world.channels, channel));
  }

  deny(permission: Permission, channel: Ref): void {
    this.#changeChannel(channel, { denied: [...rowOf(this.#world.channels, channel).denied, permission] });
  }

  allow(permission: Permission, channel: Ref): void {
    const { denied } = rowOf(this.#world.channels, channel);
    this.#changeChannel(channel, { denied: denied.filter((each) => each !== permission) });
  }

  archive(thread: Ref): void {
    this.#changeChannel(thread, { archived: true });
  }

  lock(thread: Ref): void {
    this.#changeChannel(thread, { archived: true, locked: true });
  }

  reopen(thread: Ref): void {
    this.#changeChannel(thread, { archived: false, locked: false });
  }

  removeBot(server: Ref): void {
    this.#changeServer(server, 'removed');
  }

  outage(server: Ref): void {
    this.#changeServer(server, 'outage');
  }

  /** Ends an outage, or adds the bot again. */
  restore(server: Ref): void {
    this.#changeServer(server, 'present');
  }

  /** The person leaves the server. With no server left in common, the bot cannot DM them. */
  leave(person: Ref, server: Ref): void {
    const row = rowOf(this.#world.servers, server);
    this.#world.servers.set(row.id, { ...row, memberIds: row.memberIds.filter((id) => id !== person.id) });
    this.#world.emit('directory');
  }

  #changeChannel(channel: Ref, change: Partial<Channel>): void {
    this.#world.putChannel({ ...rowOf(this.#world.channels, channel), ...change });
  }

  #changeServer(server: Ref, bot: Server['bot']): void {
    this.#world.putServer({ ...rowOf(this.#world.servers, server), bot });
  }
}
