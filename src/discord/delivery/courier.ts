import { RESTJSONErrorCodes as Codes, RateLimitError } from 'discord.js';
import { MINUTE, SECOND } from '../../clock.ts';
import { deleteScreen, noteScreen, type ScreenRow, saveScreen, screensOf } from '../../store/screens.ts';
import { playersAt, type Table } from '../../tables/table.ts';
import type { Courier } from '../../tables/watch.ts';
import { type Api, codeOf } from '../api.ts';
import { boardErrand } from './boards.ts';
import { dmErrand } from './dms.ts';
import type { Means, Rendered, Round } from './errand.ts';
import { panelErrand } from './panels.ts';
import { render } from './render.ts';
import { type Address, type Kind, keyOf, Screen } from './screen.ts';

const ERRANDS = { board: boardErrand, panel: panelErrand, dm: dmErrand };

/** A stored token is renewed this rarely, which spares most presses a write and still outlasts any restart. */
const TOKEN_STALE = 5 * MINUTE;

function retryDelay(error: unknown, failures: number): number {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, error.sublimitTimeout, 50);
  // A refusal that nothing here can get round must not be repeated in a loop.
  const first = codeOf(error) === null ? SECOND / 4 : 2 * SECOND;
  return Math.min(first * 2 ** (failures - 1), codeOf(error) === null ? 10 * SECOND : 5 * MINUTE);
}

const expiryOf = (address: Address | null): number => address?.expiresAt?.getTime() ?? 0;

/** Brings each of one table's screens up to date, one errand a screen at a time: ten quick moves may be one edit. */
export class TableCourier implements Courier, Round {
  readonly means: Means;
  readonly inDoubt: boolean;
  table: Table;
  readonly #screens = new Map<string, Screen>();
  readonly #isAnswering: () => boolean;
  readonly #onDismiss: () => void;
  #loading: Promise<void> | null = null;
  #isDismissed = false;

  constructor(
    means: Means,
    table: Table,
    inDoubt: boolean,
    hooks: { isAnswering(): boolean; onDismiss(): void },
  ) {
    this.means = means;
    this.table = table;
    this.inDoubt = inDoubt;
    this.#isAnswering = hooks.isAnswering;
    this.#onDismiss = hooks.onDismiss;
    this.#reload(inDoubt);
  }

  get now(): number {
    return this.means.tables.setup.clock.now();
  }

  readonly screen = (kind: Kind, whose: string | number): Screen => this.#screenAt(keyOf(kind, whose));

  render({ kind, whose }: Screen): Rendered {
    return render(this.table, kind, whose, this.means.emoji.faces);
  }

  async turn(urgency: Parameters<Api['turn']>[0]): Promise<void> {
    await this.means.api.turn(urgency);
    if (this.#isDismissed) throw new Error('The table has passed to another holder.');
  }

  async moveTo(screen: Screen, address: Address): Promise<void> {
    const { saved } = screen;
    screen.address = address;
    const isSameMessage = saved?.messageId === address.messageId && saved.edition === address.edition;
    const isFreshEnough =
      address.messageId !== '' && expiryOf(address) > 0 && expiryOf(address) - expiryOf(saved) < TOKEN_STALE;
    if (isSameMessage && isFreshEnough) return;
    await saveScreen(this.means.tables.context().db, this.#rowOf(screen, address));
    screen.saved = address;
  }

  async forget(screen: Screen): Promise<void> {
    const { saved, address } = screen;
    if (saved) await deleteScreen(this.means.tables.context().db, this.#rowOf(screen, saved));
    if (screen.address === address) Object.assign(screen, { address: null, saved: null, shown: null });
  }

  /** Resolves when the stored screens have been read. */
  async loaded(): Promise<void> {
    await this.#loading;
  }

  deliver(table = this.table, outdated = false): void {
    this.table = table;
    if (outdated) this.#reload(true);
    // A press's own answer goes first, and settles what its screen shows.
    if (this.#loading || this.#isDismissed || this.#isAnswering()) return;
    this.screen('board', table.board);
    for (const { id } of playersAt(table)) this.screen('dm', id);
    for (const screen of this.#screens.values()) {
      if (!screen.isBusy) void this.#attend(screen);
    }
  }

  isIdle(): boolean {
    return (
      !this.#loading && !this.#isAnswering() && ![...this.#screens.values()].some(({ isBusy }) => isBusy)
    );
  }

  async report(): Promise<void> {
    const rows = [...this.#screens.values()].flatMap((screen) =>
      screen.address ? [{ screen, row: this.#rowOf(screen, screen.address) }] : [],
    );
    await this.means.tables.setup.database.transaction(async (db) => {
      for (const { screen, row } of rows) await (screen.saved ? noteScreen : saveScreen)(db, row);
    });
  }

  dismiss(): void {
    this.#isDismissed = true;
    this.#onDismiss();
  }

  #screenAt(key: string): Screen {
    const screen = this.#screens.get(key) ?? new Screen(key);
    this.#screens.set(key, screen);
    return screen;
  }

  #rowOf({ key, shown }: Screen, address: Address): ScreenRow {
    return { ...address, tableId: this.table.id, key, shown };
  }

  /** A row is taken over memory only where it is news: a screen that is new to us, or a later press on one. */
  #reload(doubtful: boolean): void {
    const adopt = ({ tableId: _, key, shown, ...address }: ScreenRow) => {
      const screen = this.#screenAt(key);
      if (screen.address && expiryOf(address) <= expiryOf(screen.address)) return;
      Object.assign(screen, { address, saved: address, shown: doubtful ? null : (screen.shown ?? shown) });
    };
    const load = async (): Promise<void> => {
      try {
        (await screensOf(this.means.tables.context().db, this.table.id)).forEach(adopt);
      } catch {
        if (!this.#isDismissed) await new Promise((resolve) => setTimeout(resolve, SECOND)).then(load);
      }
    };
    const loading = (this.#loading ?? Promise.resolve()).then(load).then(() => {
      if (this.#loading === loading) this.#loading = null;
      this.deliver();
    });
    this.#loading = loading;
  }

  async #attend(screen: Screen): Promise<void> {
    const { kind } = screen;
    try {
      const errand = ERRANDS[kind](this, screen);
      if (!errand) return;
      screen.isBusy = true;
      await errand();
      screen.failures = 0;
      this.means.observe(kind, 'ok');
    } catch (error) {
      screen.isBusy = true;
      if (!this.#isDismissed) await this.#backOff(screen, error);
    }
    screen.isBusy = false;
    this.deliver();
  }

  async #backOff(screen: Screen, error: unknown): Promise<void> {
    const { log, observe, emoji } = this.means;
    if (codeOf(error) === Codes.InvalidFormBodyOrContentType && emoji.distrust())
      this.table = { ...this.table };
    if (!(error instanceof RateLimitError)) {
      screen.failures++;
      observe(screen.kind, 'failed');
      log[screen.failures > 3 ? 'warn' : 'debug'](
        { err: error, table: this.table.id, screen: screen.kind },
        'A delivery failed',
      );
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(error, screen.failures)).unref());
  }
}
