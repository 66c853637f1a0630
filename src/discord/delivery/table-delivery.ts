import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type DiscordAPIError, RateLimitError } from 'discord.js';
import { earliest, MINUTE, SECOND } from '../../clock.ts';
import type { Commit } from '../../runtime/lease.ts';
import type { Delivery } from '../../runtime/scheduler.ts';
import type { Change } from '../../store/calls.ts';
import type { ScreenRow } from '../../store/queries/screens.ts';
import type { Store } from '../../store/store.ts';
import { attemptId, isPrivate, playersAt, type Table } from '../../tables/table.ts';
import { codeOf, isMalformed, type Urgency } from '../api.ts';
import { isRefusal } from '../errors.ts';
import { loadPlacement, NOWHERE } from '../placement.ts';
import type { Payload } from '../screens/parts.ts';
import { alertUpdate } from './notices/alerts.ts';
import { noticeUpdate } from './notices/notices.ts';
import { noteRefusal, withoutPictures } from './refusals.ts';
import type { Rendered } from './render.ts';
import {
  type Address,
  isStray,
  keyOf,
  leftBehind,
  liveKeyOf,
  Screen,
  type ScreenKind,
  supersedes,
} from './screen.ts';
import { boardUpdate } from './screens/boards.ts';
import { dmUpdate } from './screens/dms.ts';
import { lastEditAt, renderNow } from './screens/freshness.ts';
import { panelUpdate } from './screens/panels.ts';
import { isOverdue, strayUpdate } from './screens/stray-messages.ts';
import type { DeliveryContext, DeliveryServices, Update } from './update.ts';
import { yieldToPresses } from './yield-to-presses.ts';

const UPDATES: Record<ScreenKind, (context: DeliveryContext, screen: Screen) => Update> = {
  board: boardUpdate,
  panel: panelUpdate,
  dm: (context, screen) =>
    alertUpdate(context, screen) ?? noticeUpdate(context, screen) ?? dmUpdate(context, screen),
};

/** A picture that cannot be drawn is tried this often, and this far apart, before text takes its place. */
const LATE_PICTURE = { tries: 3, pause: SECOND / 2 };

function retryDelay(error: unknown, failures: number): number {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, error.sublimitTimeout, 50);
  const [first, longest] = codeOf(error) === null ? [SECOND / 4, 10 * SECOND] : [2 * SECOND, 5 * MINUTE];
  return Math.min(first * 2 ** (failures - 1), longest);
}

type Move = readonly [Screen, Address];

interface Hooks {
  isAnswering(): boolean;
  onIdle(): void;
  onDismiss(): void;
}

/** Brings each of one table's screens up to date, one update a screen at a time: ten quick moves may be one edit. */
export class TableDelivery implements Delivery, DeliveryContext {
  readonly services: DeliveryServices;
  readonly inDoubt: boolean;
  readonly #hooks: Hooks;
  readonly #screens = new Map<string, Screen>();
  placement = NOWHERE;
  #commit: Commit;
  #loading: Promise<void> | null = null;
  #isPassOwed = false;
  #lastPassAt = 0;
  #passes: Promise<void> | null = null;
  #isDismissed = false;

  constructor(services: DeliveryServices, commit: Commit, hooks: Hooks) {
    this.services = services;
    this.inDoubt = commit.heldBy !== 'nobody';
    this.#commit = commit;
    this.#hooks = hooks;
    void this.review();
  }

  get table(): Table {
    return this.#commit.table;
  }

  get now(): number {
    return this.services.tables.setup.clock.now();
  }

  get #store(): Store {
    return this.services.tables.store;
  }

  /** Once the lease has run out, another process may be delivering newer things than this one knows of. */
  get #holdsTable(): boolean {
    return !this.#isDismissed && (this.#commit.leaseUntil ?? 0) > this.now;
  }

  /** A press's own answer goes first, and settles what its screen shows. */
  get #isHeldUp(): boolean {
    return this.#loading !== null || this.#hooks.isAnswering() || !this.#holdsTable;
  }

  readonly screen = (kind: ScreenKind, whose: string | number, tag?: string): Screen =>
    this.#screenAt(keyOf(kind, whose, tag));

  readonly turn = async (urgency: Urgency): Promise<void> => {
    await this.services.api.turn(urgency);
    this.#requireTable();
  };

  whenFree(edit: () => Promise<void>): Promise<void> {
    return this.services.api.whenFree(() => {
      this.#requireTable();
      return edit();
    });
  }

  render(screen: Screen): Rendered {
    const rendered = renderNow(this, screen);
    if (screen.refusal?.fingerprint !== rendered.fingerprint) screen.refusal = null;
    return screen.refusal ?? rendered;
  }

  moveTo(screen: Screen, address: Address): Promise<void> {
    return this.#move([[screen, address]]);
  }

  replace(screen: Screen, address: Address, leftOver = leftBehind(screen, address)): Promise<void> {
    const moves: Move[] = [[screen, address]];
    if (leftOver) moves.push([this.screen(screen.kind, screen.whose, leftOver.messageId), leftOver]);
    return this.#move(moves);
  }

  async forget(screen: Screen): Promise<void> {
    const { address } = screen;
    await screen.saving;
    const { saved } = screen;
    if (screen.address !== address) return;
    if (saved) await this.#store.deleteScreen(this.#rowOf(screen, saved));
    if (screen.address === address) this.#screens.delete(screen.key);
  }

  async send<Result>(
    screen: Screen,
    rendered: Rendered,
    send: (message: Payload) => Promise<Result>,
    mayBeRepeat = false,
  ): Promise<Result> {
    const { pictures } = this.services;
    const series = attemptId(this.table.id, this.table.board);
    if (screen.latePictures >= LATE_PICTURE.tries) pictures.forget(series);
    else if (screen.latePictures > 0) await sleep(LATE_PICTURE.pause);
    const onRefused = (error: DiscordAPIError) => {
      noteRefusal(this.services, this.table.id, screen.kind, error);
      return this.changePlacement(withoutPictures(this, screen, error, this.now));
    };
    const { result, isLate } = await screen.write(mayBeRepeat ? null : rendered.fingerprint, () =>
      pictures.send(rendered, send, { series, onRefused }),
    );
    screen.latePictures = isLate ? screen.latePictures + 1 : 0;
    if (isLate) screen.doubt();
    return result;
  }

  async changePlacement(change: Change): Promise<void> {
    await this.#store.commit([change]);
    await this.review();
  }

  accept(screen: Screen, error: unknown): DiscordAPIError {
    // A deleted emoji is the likeliest fault in a message's form, and the next try does without.
    if (!isRefusal(error) || (isMalformed(error) && this.services.emoji.distrust())) throw error;
    noteRefusal(this.services, this.table.id, screen.kind, error);
    return error;
  }

  /** Resolves when the stored screens have been read. */
  async loaded(): Promise<void> {
    await this.#loading;
  }

  async review(): Promise<void> {
    const load = async (): Promise<void> => {
      const reads = [
        loadPlacement(this.#store, this.table, this.now),
        this.#store.screensOf(this.table.id),
      ] as const;
      const [placement, rows] = await Promise.all(reads).catch(() => []);
      if (!placement || !rows) return this.#isDismissed ? undefined : sleep(SECOND).then(load);
      if (!isDeepStrictEqual(placement, this.placement)) this.placement = placement;
      for (const row of rows) this.#adopt(row);
    };
    const loading = (this.#loading ?? Promise.resolve()).then(load).then(() => {
      if (this.#loading === loading) this.#loading = null;
      this.deliver();
    });
    this.#loading = loading;
    await loading;
    await this.#passes;
  }

  deliver(commit = this.#commit): void {
    this.#commit = commit;
    this.#isPassOwed = true;
    if (!this.#isHeldUp) this.#passes ??= this.#makePasses();
  }

  isIdle(): boolean {
    if (this.#isPassOwed || this.#passes || this.#loading || this.#hooks.isAnswering()) return false;
    return ![...this.#screens.values()].some(({ isBusy }) => isBusy);
  }

  isWaiting(): boolean {
    if (this.#passes || this.#loading || this.#hooks.isAnswering()) return false;
    return [...this.#screens.values()].every(({ isBusy, isBackingOff }) => !isBusy || isBackingOff);
  }

  dueAt(): number | null {
    if (this.table.closed) return null;
    const lastEdits = [...this.#screens.values()]
      .map(lastEditAt)
      .filter((at) => at !== null && at > this.#lastPassAt);
    return earliest([this.placement.trouble?.retryAt, ...lastEdits]);
  }

  report(): Change[] {
    return [...this.#screens.values()].flatMap((screen): Change[] =>
      screen.address ? [['offerScreen', this.#rowOf(screen, screen.address)]] : [],
    );
  }

  dismiss(): void {
    this.#isDismissed = true;
    this.#hooks.onDismiss();
  }

  /** In one commit, or a crash between two could leave a message that no row leads to. */
  async #move(moves: readonly Move[]): Promise<void> {
    const unsaved = moves.filter(([screen, address]) => !screen.isSavedAt(address));
    for (const [screen, address] of moves) screen.address = address;
    if (unsaved.length === 0) return;
    const changes = unsaved.map(([screen, address]): Change => {
      screen.tokens.add(address.token);
      screen.isContested = true;
      return [address.token ? 'offerScreen' : 'saveScreen', this.#rowOf(screen, address)];
    });
    const saving = this.#store.commit(changes).then((result) => {
      if (result !== 'saved') throw new Error('A screen could not be saved.');
      for (const [screen, address] of unsaved) Object.assign(screen, { saved: address, isContested: false });
    });
    for (const [screen] of unsaved)
      screen.saving = Promise.allSettled([screen.saving, saving]).then(() => {});
    await saving;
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
    if (isStray(key) && address.token) this.#screenAt(liveKeyOf(key)).isContested = true;
    if (isStray(key) && !isOverdue(address, this.now)) return;
    const screen = this.#screenAt(key);
    if (screen.address && screen.tokens.has(address.token)) return;
    screen.tokens.add(address.token);
    if (screen.address || this.inDoubt) screen.doubt();
    else screen.shown = shown;
    screen.saved = address;
    if (supersedes(screen.kind, address, screen.address)) screen.address = address;
  }

  async #makePasses(): Promise<void> {
    do {
      await yieldToPresses();
      if (!this.#isHeldUp) await this.#makePass();
    } while (this.#isPassOwed && !this.#isHeldUp);
    this.#passes = null;
    if (this.isIdle()) this.#hooks.onIdle();
  }

  /** The board first. A private table has only the panel that its player asked for. */
  #screensOwed(): Iterable<Screen> {
    if (isPrivate(this.table)) return [...this.#screens.values()].filter(({ kind }) => kind === 'panel');
    for (const { id } of playersAt(this.table)) this.screen('dm', id);
    for (const { userId } of this.table.alerts) this.screen('dm', userId);
    return new Set([this.screen('board', this.table.board), ...this.#screens.values()]);
  }

  async #makePass(): Promise<void> {
    this.#isPassOwed = false;
    this.#lastPassAt = this.now;
    for (const screen of this.#screensOwed()) {
      if (screen.isBusy || !this.#holdsTable || this.#screens.get(screen.key) !== screen) continue;
      void this.#attend(screen);
      if (screen.isBusy) await yieldToPresses();
    }
  }

  async #attend(screen: Screen): Promise<void> {
    try {
      const update = (isStray(screen.key) ? strayUpdate : UPDATES[screen.kind])(this, screen);
      if (!update) return;
      screen.isBusy = true;
      await update();
      screen.failures = 0;
      this.services.observe(screen.kind, 'ok');
    } catch (error) {
      screen.isBusy = true;
      if (!this.#isDismissed) await this.#backOff(screen, error);
    }
    screen.isBusy = false;
    this.deliver();
  }

  async #backOff(screen: Screen, err: unknown): Promise<void> {
    const { log, observe } = this.services;
    if (!(err instanceof RateLimitError)) {
      screen.failures++;
      observe(screen.kind, 'failed');
      const level = screen.failures > 3 ? 'warn' : 'debug';
      log[level]({ err, table: this.table.id, screen: screen.kind }, 'A delivery failed');
    }
    screen.isBackingOff = true;
    await sleep(retryDelay(err, screen.failures), undefined, { ref: false });
    screen.isBackingOff = false;
  }
}
