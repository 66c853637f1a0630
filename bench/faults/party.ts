import { setTimeout as sleep } from 'node:timers/promises';
import { decode, type TablePress } from '../../src/discord/custom-id.ts';
import { isAside, type Move, type Random } from '../../src/rules/index.ts';
import {
  type Answer,
  InteractionFailed,
  type Person,
  type Sandbox,
  type SeenMessage,
} from '../../src/sandbox/index.ts';

interface Control {
  readonly message: SeenMessage;
  readonly customId: string;
  readonly values?: string[];
  readonly press: TablePress;
}

export interface Player {
  readonly person: Person;
  readonly playsInDm: boolean;
  /** The answers to their latest press that had any: two after a double tap. */
  panels: SeenMessage[];
  latestDm?: SeenMessage;
}

/** One tap or double tap on a move, and the interactions whose answers showed it as made. */
export interface Tap {
  readonly move: Move;
  readonly shown: readonly string[];
}

export function controlsOf(message: SeenMessage | undefined): Control[] {
  if (!message) return [];
  const buttons = message.buttons.flatMap(({ customId, disabled }) =>
    customId && !disabled ? [{ customId, values: undefined }] : [],
  );
  const options = message.menus.flatMap(({ customId, options }) =>
    options.map(({ value }) => ({ customId, values: [value] })),
  );
  return [...buttons, ...options].flatMap(({ customId, values }) => {
    const press = decode(values?.[0] ?? customId);
    return press?.to === 'table' ? [{ message, customId, values, press }] : [];
  });
}

const isCalledFor = ({ press: { request } }: Control): boolean =>
  request.type === 'move' ? !isAside(request.move) : ['go-on', 'start'].includes(request.type);

const isPastime = ({ press: { request } }: Control): boolean =>
  ['menu', 'move', 'tap'].includes(request.type);

const showsMove = ({ type, text }: Answer): boolean => type === 'update' && !text.includes('⚠️');

/** The people at one table. They know the game only from their screens, and press at random what those offer. */
export class Party {
  readonly channel: ReturnType<Sandbox['channel']>;
  readonly players: readonly Player[];
  readonly taps: Tap[] = [];
  /** How many moves they have been shown as made. */
  moves = 0;
  /** The channel's public messages, oldest first. */
  boards: SeenMessage[] = [];
  readonly #sandbox: Sandbox;
  readonly #random: Random;

  constructor(sandbox: Sandbox, channel: Party['channel'], players: readonly Player[], random: Random) {
    this.#sandbox = sandbox;
    this.channel = channel;
    this.players = players;
    this.#random = random;
  }

  get board(): SeenMessage | undefined {
    return this.boards.findLast((board) => board.now())?.now();
  }

  async sitDown(wish: Record<string, string | number>, pictures: boolean): Promise<void> {
    const [host, ...guests] = this.players.map(({ person }) => person.goTo(this.channel));
    await host.slash('play', wish);
    for (const guest of guests) await guest.press('Join');
    await host.slash('table options', { pictures });
    this.players[0].panels = [(await host.press('Start')).message as SeenMessage];
  }

  /** One player acts, or now and then all who can at the same instant. */
  async step(): Promise<void> {
    const turns = this.players.flatMap((player) => {
      const control = this.#choose(player);
      return control ? [() => this.#tap(player, control)] : [];
    });
    if (turns.length === 0) return sleep(40);
    await Promise.all((this.#chance(30) ? turns : [this.#any(turns)]).map((turn) => turn()));
  }

  #chance(percent: number): boolean {
    return this.#random(100) < percent;
  }

  #any<Item>(items: readonly Item[]): Item {
    return items[this.#random(items.length || 1)];
  }

  #choose({ playsInDm, panels, latestDm }: Player): Control | undefined {
    if (!this.#sandbox.connected(playsInDm ? undefined : { id: this.channel.serverId ?? '' })) return;
    const screen = (playsInDm ? latestDm : this.#any(panels))?.now();
    const controls = controlsOf(screen);
    const calledFor = controls.filter(isCalledFor);
    const isLost = controls.length === 0 || (calledFor.length > 0 && this.#chance(5));
    if (isLost && !playsInDm)
      return controlsOf(this.board).find(({ press }) => press.request.type === 'look');
    const isInMenu = controls.some(({ press: { request } }) => request.type === 'menu' && !request.menu);
    if (isInMenu && calledFor.length === 0) return this.#any(controls.filter(isPastime));
    return this.#any(calledFor.length > 0 && this.#chance(5) ? controls.filter(isPastime) : calledFor);
  }

  async #tap(player: Player, { message, customId, values, press: { request } }: Control): Promise<void> {
    const press = () =>
      player.person.pressRaw(message, customId, values).catch((error: Error) => {
        if (error instanceof InteractionFailed || error.message.includes('deferred reply')) return [];
        throw error;
      });
    const answers = (await Promise.all(this.#chance(10) ? [press(), press()] : [press()])).flat();
    const panels = answers.flatMap(({ message }) => (message && message.buttons.length > 0 ? message : []));
    if (panels.length > 0) player.panels = panels;
    if (request.type !== 'move') return;
    const shown = answers.filter(showsMove).map(({ interactionId }) => interactionId);
    this.taps.push({ move: request.move, shown });
    if (shown.length > 0) this.moves++;
  }
}
