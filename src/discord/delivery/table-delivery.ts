import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from 'discord.js';
import { MINUTE, SECOND } from '../../clock.ts';
import type { Delivery } from '../../runtime/scheduler.ts';
import type { Commit } from '../../runtime/tables.ts';
import type { Queries } from '../../store/database/index.ts';
import { deleteScreen, offerScreen, type ScreenRow, saveScreen, screensOf } from '../../store/screens.ts';
import { playersAt, type Table } from '../../tables/table.ts';
import { codeOf, isMalformed, type Urgency } from '../api.ts';
import { boardErrand } from './boards.ts';
import { dmErrand } from './dms.ts';
import { panelErrand } from './panels.ts';
import { render } from './render.ts';
import {
  type Address,
  expiryOf,
  isLooseEnd,
  type Kind,
  keyOf,
  liveKeyOf,
  type Rendered,
  Screen,
  supersedes,
} from './screen.ts';
import { isOverdue, looseEndErrand } from './stray-messages.ts';
import type { DeliveryContext, DeliveryServices } from './update.ts';
import { yieldToPresses } from './yield-to-presses.ts';

const ERRANDS = { board: boardErrand, panel: panelErrand, dm: dmErrand };

/** A stored token is renewed this rarely, which spares most presses a write and still outlasts any restart. */
const TOKEN_STALE = 5 * MINUTE;

function retryDelay(error: unknown, failures: number): number {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, error.sublimitTimeout, 50);
  // A refusal that nothing here can get round must not be repeated in a loop.
  const [first, longest] = codeOf(error) === null ? [SECOND / 4, 10 * SECOND] : [2 * SECOND, 5 * MINUTE];
  return Math.min(first * 2 ** (failures - 1), longest);
}

interface Hooks {
  isAnswering(): boolean;
  onDismiss(): void;
}

/** Brings each of one table's screens up to date, one errand a screen at a time: ten quick moves may be one edit. */
export class TableDelivery implements Delivery, DeliveryContext {
  readonly means: DeliveryServices;
  readonly inDoubt: boolean;
  readonly #hooks: Hooks;
  readonly #screens = new Map<string, Screen>();
  #commit: Commit;
  #loading: Promise<void> | null = null;
  #isRoundOwed = false;
  #rounds: Promise<void> | null = null;
  #isDismissed = false;

  constructor(means: DeliveryServices, commit: Commit, hooks: Hooks) {
    this.means = means;
    this.inDoubt = commit.heldBy !== 'nobody';
    this.#commit = commit;
    this.#hooks = hooks;
    void this.review();
  }

  get table(): Table {
    return this.#commit.table;
  }

  get now(): number {
    return this.means.tables.setup.clock.now();
  }

  get #db(): Queries {
    return this.means.tables.setup.database.prisma;
  }

  /** Once the lease has run out, another process may be delivering newer things than this one knows of. */
  get #holdsTable(): boolean {
    return !this.#isDismissed && (this.#commit.leaseUntil ?? 0) > this.now;
  }

  /** A press's own answer goes first, and settles what its screen shows. */
  get #isHeldUp(): boolean {
    return this.#loading !== null || this.#hooks.isAnswering() || !this.#holdsTable;
  }

  readonly screen = (kind: Kind, whose: string | number, tag?: string): Screen =>
    this.#screenAt(keyOf(kind, whose, tag));

  readonly turn = async (urgency: Urgency): Promise<void> => {
    await this.means.api.turn(urgency);
    this.#requireTable();
  };

  whenFree(edit: () => Promise<void>): Promise<void> {
    return this.means.api.whenFree(() => {
      this.#requireTable();
      return edit();
    });
  }

  render(screen: Screen): Rendered {
    const rendered = render(this.table, screen.kind, screen.whose, this.means.emoji.style);
    if (screen.refusal?.fingerprint !== rendered.fingerprint) screen.refusal = null;
    return screen.refusal ?? rendered;
  }

  async moveTo(screen: Screen, address: Address): Promise<void> {
    const { saved } = screen;
    screen.address = address;
    const isSameMessage = saved?.messageId === address.messageId && saved.edition === address.edition;
    const isFreshEnough = expiryOf(address) > 0 && expiryOf(address) - expiryOf(saved) < TOKEN_STALE;
    if (isSameMessage && isFreshEnough && !screen.isContested) return;
    screen.tokens.add(address.token);
    await (address.token ? offerScreen : saveScreen)(this.#db, this.#rowOf(screen, address));
    screen.saved = address;
    screen.isContested = false;
  }

  async forget(screen: Screen): Promise<void> {
    const { saved, address } = screen;
    if (saved) await deleteScreen(this.#db, this.#rowOf(screen, saved));
    if (screen.address === address) this.#screens.delete(screen.key);
  }

  /** Resolves when the stored screens have been read. */
  async loaded(): Promise<void> {
    await this.#loading;
  }

  async review(): Promise<void> {
    const load = async (): Promise<void> => {
      const rows = await screensOf(this.#db, this.table.id).catch(() => null);
      if (!rows && !this.#isDismissed) return sleep(SECOND).then(load);
      for (const row of rows ?? []) this.#adopt(row);
    };
    const loading = (this.#loading ?? Promise.resolve()).then(load).then(() => {
      if (this.#loading === loading) this.#loading = null;
      this.deliver();
    });
    this.#loading = loading;
    await loading;
    await this.#rounds;
  }

  deliver(commit = this.#commit): void {
    this.#commit = commit;
    this.#isRoundOwed = true;
    if (!this.#isHeldUp) this.#rounds ??= this.#makeRounds();
  }

  isIdle(): boolean {
    if (this.#isRoundOwed || this.#rounds || this.#loading || this.#hooks.isAnswering()) return false;
    return ![...this.#screens.values()].some(({ isBusy }) => isBusy);
  }

  async report(db: Queries): Promise<void> {
    for (const screen of this.#screens.values()) {
      if (screen.address) await offerScreen(db, this.#rowOf(screen, screen.address));
    }
  }

  dismiss(): void {
    this.#isDismissed = true;
    this.#hooks.onDismiss();
  }

  #requireTable(): void {
    if (!this.#holdsTable) throw new Error('This process no longer holds the table.');
  }

  #screenAt(key: string): Screen {
    const screen = this.#screens.get(key) ?? new Screen(key);
    this.#screens.set(key, screen);
    return screen;
  }

  #rowOf({ key, shown }: Screen, address: Address): ScreenRow {
    return { ...address, tableId: this.table.id, key, shown };
  }

  /** A row is taken over memory only where it is news: a screen that is new to us, or another process's answer. */
  #adopt({ tableId: _, key, shown, ...address }: ScreenRow): void {
    if (isLooseEnd(key) && address.token) this.#screenAt(liveKeyOf(key)).isContested = true;
    if (isLooseEnd(key) && !isOverdue(address, this.now)) return;
    const screen = this.#screenAt(key);
    if (screen.address && screen.tokens.has(address.token)) return;
    screen.tokens.add(address.token);
    if (screen.address || this.inDoubt) screen.doubt();
    else screen.shown = shown;
    screen.saved = address;
    if (supersedes(screen.kind, address, screen.address)) screen.address = address;
  }

  async #makeRounds(): Promise<void> {
    do {
      await yieldToPresses();
      if (!this.#isHeldUp) await this.#makeRound();
    } while (this.#isRoundOwed && !this.#isHeldUp);
    this.#rounds = null;
  }

  async #makeRound(): Promise<void> {
    this.#isRoundOwed = false;
    for (const { id } of playersAt(this.table)) this.screen('dm', id);
    const boardFirst = new Set([this.screen('board', this.table.board), ...this.#screens.values()]);
    for (const screen of boardFirst) {
      if (screen.isBusy || !this.#holdsTable || this.#screens.get(screen.key) !== screen) continue;
      void this.#attend(screen);
      if (screen.isBusy) await yieldToPresses();
    }
  }

  async #attend(screen: Screen): Promise<void> {
    try {
      const errand = (isLooseEnd(screen.key) ? looseEndErrand : ERRANDS[screen.kind])(this, screen);
      if (!errand) return;
      screen.isBusy = true;
      await errand();
      screen.failures = 0;
      this.means.observe(screen.kind, 'ok');
    } catch (error) {
      screen.isBusy = true;
      if (!this.#isDismissed) await this.#backOff(screen, error);
    }
    screen.isBusy = false;
    this.deliver();
  }

  async #backOff(screen: Screen, err: unknown): Promise<void> {
    const { log, observe, emoji } = this.means;
    if (isMalformed(err)) emoji.distrust();
    if (!(err instanceof RateLimitError)) {
      screen.failures++;
      observe(screen.kind, 'failed');
      const level = screen.failures > 3 ? 'warn' : 'debug';
      log[level]({ err, table: this.table.id, screen: screen.kind }, 'A delivery failed');
    }
    await sleep(retryDelay(err, screen.failures), undefined, { ref: false });
  }
}
