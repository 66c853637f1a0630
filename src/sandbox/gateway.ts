import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Message } from './page/shapes.ts';
import type { Traffic } from './traffic.ts';
import { wireChannel, wireMessage, wireServer, wireUser } from './wire.ts';
import { BOT, type Channel, hasBot, isThread, type Server, type World } from './world.ts';

const Op = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  resume: 6,
  invalidSession: 9,
  hello: 10,
  ack: 11,
} as const;
const Intent = { none: 0, guilds: 1 << 0, guildMessages: 1 << 9, directMessages: 1 << 12 } as const;
/** Members, presences and message content. */
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);
const HEARTBEAT_MS = 41_250;
/** A session that missed more events than this cannot be resumed. */
const REPLAY_EVENTS = 500;

const frame = z.object({ op: z.int(), d: z.unknown().optional() });
const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).nullish(),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  readonly id: string;
  readonly intents: number;
  readonly shard: number;
  readonly shards: number;
  readonly recent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

/** DMs, which have no server, go to shard 0. */
export const shardOf = (serverId: string | undefined, shards: number): number =>
  serverId === undefined || shards === 1 ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shards));

/** The bot's WebSocket: login, resuming, and the world's changes as events. */
export class Gateway {
  readonly #world: World;
  readonly #traffic: Traffic;
  readonly #token: string;
  readonly shards: number;
  readonly #sessions = new Set<Session>();
  repeatsNext = false;
  /** The close code that every login gets. */
  #closedWith: number | undefined;

  constructor(world: World, traffic: Traffic, token: string, shards: number) {
    this.#world = world;
    this.#traffic = traffic;
    this.#token = token;
    this.shards = shards;
    world.on('message', (change, message) => this.#messageChanged(change, message));
    world.on('channel', (change, channel) => this.#channelChanged(change, channel));
    world.on('server', (server) => this.#serverChanged(server));
  }

  get url(): string {
    return `${this.#world.origin.replace('http', 'ws')}/gateway`;
  }

  /** Whether a bot is listening for this server's events, or for DMs. */
  connected(serverId?: string): boolean {
    return [...this.#sessions].some(
      ({ socket, shard, shards }) => socket && shardOf(serverId, shards) === shard,
    );
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      try {
        this.#receive(socket, frame.parse(JSON.parse(String(data))));
      } catch {
        this.#refuse(socket, 4002, 'Error while decoding payload.');
      }
    });
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session);
    });
    socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Cuts every connection. What happens meanwhile is replayed on resuming, unless the sessions are gone. */
  drop(resumable: boolean): void {
    for (const session of this.#sessions) {
      session.socket?.close(4000, 'Unknown error');
      session.socket = undefined;
    }
    if (!resumable) this.#sessions.clear();
  }

  /** Closes every connection with a code, and each later login too; with none, takes logins again. */
  close(code: number | undefined): void {
    this.#closedWith = code;
    if (code === undefined) return;
    for (const { socket } of this.#sessions) socket?.close(code);
    this.#sessions.clear();
  }

  dispatch(
    event: string,
    serverId: string | undefined,
    data: () => object,
    intent: number = Intent.none,
  ): void {
    for (const session of this.#sessions) {
      if ((session.intents & intent) === intent && shardOf(serverId, session.shards) === session.shard) {
        this.#send(session, event, data());
        if (this.repeatsNext) this.#send(session, event, data());
        this.repeatsNext = false;
      }
    }
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #send(session: Session, event: string, data: object): void {
    const text = JSON.stringify({ op: Op.dispatch, t: event, s: ++session.sequence, d: data });
    if (session.recent.push(text) > REPLAY_EVENTS) session.recent.shift();
    session.socket?.send(text);
  }

  #refuse(socket: WebSocket, code: number, reason: string): void {
    this.#traffic.refuse({ request: 'gateway', status: 0, code, reason });
    socket.close(code, reason);
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    if (op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.ack }));
    else if (this.#closedWith) socket.close(this.#closedWith);
    else if (op === Op.identify) this.#identify(socket, identify.parse(d));
    else if (op === Op.resume) this.#resume(socket, resume.parse(d));
    else if (!this.#sessionOn(socket)) this.#refuse(socket, 4003, 'Not authenticated.');
  }

  #identify(socket: WebSocket, { token, intents, shard: asked }: z.infer<typeof identify>): void {
    const [shard, shards] = asked ?? [0, 1];
    if (this.#sessionOn(socket)) this.#refuse(socket, 4005, 'Already authenticated.');
    else if (token !== this.#token) this.#refuse(socket, 4004, 'Authentication failed.');
    else if (intents & PRIVILEGED) this.#refuse(socket, 4014, 'Disallowed intent(s).');
    else if (shard < 0 || shard >= shards) this.#refuse(socket, 4010, 'Invalid shard.');
    else if (shards < this.shards) this.#refuse(socket, 4011, 'Sharding required.');
    else this.#open({ id: randomUUID(), intents, shard, shards, recent: [], sequence: 0, socket });
  }

  #open(session: Session): void {
    const { shard, shards } = session;
    for (const old of this.#sessions) if (!old.socket && old.shard === shard) this.#sessions.delete(old);
    this.#sessions.add(session);
    this.#traffic.requests.logins++;
    const servers = this.#world.servers
      .all()
      .filter((server) => hasBot(server) && shardOf(server.id, shards) === shard);
    this.#send(session, 'READY', {
      v: 10,
      user: wireUser(BOT),
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shards],
      application: { id: BOT.id, flags: 0 },
    });
    if (!(session.intents & Intent.guilds)) return;
    for (const server of servers) {
      if (server.bot === 'present') this.#send(session, 'GUILD_CREATE', this.#whole(server));
    }
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    const missed = (session?.sequence ?? 0) - seq;
    if (token !== this.#token) {
      this.#refuse(socket, 4004, 'Authentication failed.');
    } else if (!session || missed < 0 || missed > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
    } else {
      session.socket = socket;
      this.#traffic.requests.resumes++;
      for (const text of session.recent.slice(session.recent.length - missed)) socket.send(text);
      this.#send(session, 'RESUMED', {});
    }
  }

  #tellsOf(channel: Channel): boolean {
    return !channel.uncached && (!channel.memberIds || this.#world.botSees(channel));
  }

  #whole(server: Server): object {
    const channels = this.#world.channels
      .all()
      .filter((each) => each.serverId === server.id && this.#tellsOf(each));
    return wireServer(this.#world, server, channels);
  }

  #serverChanged(server: Server): void {
    const { id, bot } = server;
    if (bot === 'present') this.dispatch('GUILD_CREATE', id, () => this.#whole(server), Intent.guilds);
    else
      this.dispatch(
        'GUILD_DELETE',
        id,
        () => ({ id, unavailable: bot === 'outage' || undefined }),
        Intent.guilds,
      );
  }

  #channelChanged(change: string, channel: Channel): void {
    if (this.#world.serverOf(channel)?.bot !== 'present' || !this.#tellsOf(channel)) return;
    const event = `${isThread(channel) ? 'THREAD' : 'CHANNEL'}_${change.toUpperCase()}`;
    this.dispatch(event, channel.serverId, () => wireChannel(this.#world, channel), Intent.guilds);
  }

  #messageChanged(change: string, message: Message): void {
    const world = this.#world;
    const channel = world.channels.get(message.channelId);
    if (!channel || message.onlyFor) return;
    const { serverId } = channel;
    if (serverId && world.serverOf(channel)?.bot !== 'present') return;
    if (!world.botSees(channel)) return;
    // Without the privileged intent, a bot reads only its own messages, its DMs and what mentions it.
    const readable = !serverId || message.authorId === BOT.id || message.content.includes(`<@${BOT.id}>`);
    const data = () =>
      change === 'delete'
        ? { id: message.id, channel_id: channel.id, guild_id: serverId }
        : {
            ...wireMessage(world, readable ? message : { ...message, content: '' }),
            guild_id: serverId,
            channel_type: channel.type,
          };
    const intent = serverId ? Intent.guildMessages : Intent.directMessages;
    this.dispatch(`MESSAGE_${change.toUpperCase()}`, serverId, data, intent);
  }
}
