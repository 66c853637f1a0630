import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.ts';
import { GAMES, type Random, seeded } from '../../src/rules/index.ts';
import { type Sandbox, type SeenMessage, startSandbox } from '../../src/sandbox/index.ts';
import { type Database, openDatabase } from '../../src/store/database/index.ts';
import { placedIn } from '../../test/support/stored.ts';
import { doubledMoves, lostMoves, readHistories } from './history.ts';
import { leaks, type Sighting, sightingOf } from './leaks.ts';
import { Party, type Player } from './party.ts';
import { BotProcess } from './processes.ts';
import { showsBoard, showsPanel } from './stale.ts';

export interface RunSetup {
  readonly seed: number;
  /** One shard each. */
  readonly processes: number;
  readonly databaseUrl: string;
  /** Node's arguments for the `crew` command, and an empty folder to run it in. */
  readonly crew: readonly string[];
  readonly folder: string;
}

const FAULT_RATES = { latency: [0, 20], serverErrors: 0.02, rateLimits: 0.02, lostReplies: 0.02 } as const;
/** Outlasts a dead process's lease and the longest wait between two tries. */
const PATIENCE = 40 * SECOND;

async function within(ms: number, isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = performance.now() + ms; performance.now() < end && !(await isDone()); ) await sleep(25);
}

/** The real bot in child processes, tables of players in a sandbox, and everything going wrong between them. */
export class FaultRun {
  readonly sandbox: Sandbox;
  readonly database: Database;
  readonly bots: readonly BotProcess[];
  readonly parties: Party[] = [];
  readonly faults = { kills: 0, gatewayDrops: 0, deletedBoards: 0, closedDms: 0, archivedThreads: 0 };
  readonly #random: Random;
  readonly #sightings: Sighting[] = [];
  readonly #stuck: string[] = [];
  readonly #byDm = new Map<string, Player>();
  readonly #restarts = new Map<BotProcess, Promise<void>>();

  private constructor(setup: RunSetup, sandbox: Sandbox, database: Database) {
    const { seed, processes, crew, folder, databaseUrl } = setup;
    this.sandbox = sandbox;
    this.database = database;
    this.#random = seeded(seed);
    const settings = {
      DISCORD_TOKEN: sandbox.token,
      DISCORD_API_URL: sandbox.apiUrl,
      DATABASE_URL: databaseUrl,
    };
    this.bots = Array.from(
      { length: processes },
      (_, shard) =>
        new BotProcess(crew, folder, { ...settings, SHARDS: `${shard}`, SHARD_COUNT: `${processes}` }),
    );
    sandbox.onMessage((message, change) => change === 'delete' || this.#saw(message, change === 'create'));
  }

  static async open(setup: RunSetup): Promise<FaultRun> {
    const sandbox = await startSandbox({
      shards: setup.processes,
      rateLimits: true,
      patienceMs: 10 * SECOND,
    });
    return new FaultRun(setup, sandbox, await openDatabase(setup.databaseUrl));
  }

  get moves(): number {
    return this.parties.reduce((sum, { moves }) => sum + moves, 0);
  }

  /** Starts the bot, and seats two to five players at each table. Every other table is in a thread. */
  async sitDown(tables: number): Promise<void> {
    const { sandbox, bots } = this;
    const servers = bots.map((_, shard) => sandbox.addServer(`Server ${shard}`, { shard }));
    await Promise.all(bots.map((bot) => bot.start()));
    for (let index = 0; index < tables; index++) {
      const server = servers[(1 + Math.floor(index / 2)) % servers.length];
      const channel = sandbox.addChannel(`table-${index}`, {
        server,
        parent: index % 2 ? server.general : undefined,
      });
      const players = Array.from({ length: 2 + ((index + 1) % 4) }, (_, seat): Player => {
        const person = sandbox.addPerson(`Player ${index}${'abcde'[seat]}`, { server });
        return { person, playsInDm: seat === 1, panels: [] };
      });
      for (const player of players) this.#byDm.set(player.person.dmId, player);
      const party = new Party(sandbox, channel, players, seeded(this.#random(2 ** 31)));
      this.parties.push(party);
      const game = GAMES[index % GAMES.length];
      await party.sitDown(
        game === 'academy' ? { game } : { game, mission: 1 + this.#random(28) },
        index % 8 === 0,
      );
    }
  }

  /** Plays so many moves under every kind of fault, with `kill -9`s spread over them. The last comes at the very end. */
  async storm(moves: number, kills: number): Promise<void> {
    const from = this.moves;
    this.sandbox.faults.set({ ...FAULT_RATES, seed: this.#random(2 ** 31) });
    let isOver = false;
    const play = this.parties.map(async (party) => {
      while (!isOver) await party.step();
    });
    for (let kill = 1; kill <= kills; kill++) {
      for (const part of [0.8, 0.6, 0.4, 0.2, 0]) {
        await within(PATIENCE, () => this.moves >= from + (moves * (kill - part)) / kills);
        if (part > 0) this.#mishap();
      }
      await this.#kill(this.#any(this.bots));
    }
    isOver = true;
    await Promise.all([...play, ...this.#restarts.values()]);
    this.sandbox.faults.set({});
  }

  /** With nobody pressing, every screen must catch up. Then every table must take another move. */
  async calm(patienceMs = PATIENCE): Promise<void> {
    let stale: string[] = [];
    await within(patienceMs, async () => {
      await sleep(200);
      stale = (await Promise.all(this.parties.map((party) => this.#staleAt(party)))).flat();
      return stale.length === 0;
    });
    this.#stuck.push(...stale);
    const playOn = async (party: Party) => {
      const { moves, channel } = party;
      await within(patienceMs, () => party.step().then(() => party.moves > moves));
      if (party.moves === moves) this.#stuck.push(`#${channel.name} takes no move`);
    };
    await Promise.all(this.parties.map(playOn));
  }

  /** What went wrong, case by case. Nobody may be pressing. */
  async audit(): Promise<Record<'lost' | 'doubled' | 'stuck' | 'leaks', string[]>> {
    const histories = await readHistories(this.database.prisma);
    const taps = this.parties.flatMap(({ taps }) => taps);
    return {
      lost: lostMoves(taps, histories),
      doubled: doubledMoves(taps, histories),
      stuck: [...this.#stuck],
      leaks: leaks(this.#sightings, histories),
    };
  }

  get messagesChecked(): number {
    return this.#sightings.length;
  }

  async close(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.stop()));
    await Promise.all([this.sandbox.close(), this.database.close()]);
  }

  #any<Item>(items: readonly Item[]): Item {
    return items[this.#random(items.length)];
  }

  #saw(message: SeenMessage, isNew: boolean): void {
    const recipient = this.#byDm.get(message.channelId);
    this.#sightings.push(sightingOf(message, message.raw.onlyFor ?? recipient?.person.id));
    if (!isNew || message.ephemeral) return;
    if (recipient) recipient.latestDm = message;
    else if (message.v2)
      this.parties.find(({ channel }) => channel.id === message.channelId)?.boards.push(message);
  }

  async #kill(bot: BotProcess): Promise<void> {
    await this.#restarts.get(bot);
    await sleep(this.#random(30));
    await bot.stop('SIGKILL');
    this.faults.kills++;
    this.#restarts.set(bot, bot.start());
  }

  #mishap(): void {
    const { sandbox, faults } = this;
    const { channel, board, players } = this.#any(this.parties);
    const { person, playsInDm } = this.#any(players);
    const kind = this.#random(10);
    if (kind === 0) {
      sandbox.faults.dropGateway({ resumable: this.#random(4) > 0 });
      faults.gatewayDrops++;
    } else if (kind < 4 && board && sandbox.connected({ id: channel.serverId ?? '' })) {
      sandbox.faults.deleteMessage(board);
      faults.deletedBoards++;
    } else if (kind < 6 && !playsInDm) {
      sandbox.faults.closeDms(person);
      faults.closedDms++;
    } else if (channel.parentId) {
      sandbox.faults.archive(channel);
      faults.archivedThreads++;
    }
  }

  async #staleAt({ channel, board, players }: Party): Promise<string[]> {
    const placed = await placedIn(this.database, channel.id);
    const liveOf = ({ person, playsInDm, panels, latestDm }: Player): SeenMessage[] => {
      // A DM is live from a press on it until the next one is sent.
      if (playsInDm) return panels.filter(({ id }) => id === latestDm?.id);
      const hasFollowed = panels.some((panel) => !panel.now());
      return hasFollowed ? person.messages(channel).filter(({ ephemeral }) => ephemeral) : panels;
    };
    const behind = players.filter((player) => {
      const live = liveOf(player);
      return live.length > 0 && !live.some((panel) => showsPanel(panel, placed, player.person.id));
    });
    const screens = [
      ...(showsBoard(board, placed) ? [] : [board]),
      ...behind.map((player) => liveOf(player).at(-1)?.now()),
    ];
    return screens.length > 0
      ? [`#${channel.name} (${placed.table.id}) is behind:\n${screens.join('\n')}`]
      : [];
  }
}
