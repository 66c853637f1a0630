import { MINUTE, SECOND } from '../../clock.ts';
import type { Delivery } from '../../runtime/scheduler.ts';
import type { Commit } from '../../runtime/tables.ts';
import { deleteScreen, offerScreen, saveScreen } from '../../store/screens.ts';
import type { Table } from '../../tables/table.ts';
import { digest } from '../api.ts';
import type { Payload } from '../screens/parts.ts';
import { type Address, expiryOf, type Kind, keyOf, type Screen, supersedes } from './screen.ts';
import { TableDelivery } from './table-delivery.ts';
import type { DeliveryServices } from './update.ts';

/** An answer that takes longer than this must not hold up the other screens. */
const LONGEST_ANSWER = 2 * SECOND;

/** A press's own answer, as a write to one screen. */
export interface Answer {
  readonly kind: Kind;
  readonly whose: string | number;
  readonly fingerprint: string;
  /** The message, if it gives the reason for a refusal. */
  readonly refusal?: Payload;
  /** Where a private answer will be. */
  readonly expected?: Address;
  /** Gives the message's address; `null` if it is not to be the live one. */
  send(): Promise<Address | null>;
}

/** Whether the screen's row would lead whoever holds the table next to this message. */
const leadsTo = (screen: Screen | undefined, { messageId }: Address, now: number): boolean =>
  screen?.saved?.messageId === messageId && !screen.isContested && expiryOf(screen.saved) > now + MINUTE;

/** The couriers of the tables that this process holds, and the presses that are being answered. */
export class Deliveries {
  readonly #means: DeliveryServices;
  readonly #couriers = new Map<string, TableDelivery>();
  readonly #answering = new Map<string, number>();

  constructor(means: DeliveryServices) {
    this.#means = means;
  }

  courierFor(commit: Commit): Delivery {
    const { id } = commit.table;
    const courier: TableDelivery = new TableDelivery(this.#means, commit, {
      isAnswering: () => this.#answering.has(id),
      onDismiss: () => this.#couriers.get(id) === courier && this.#couriers.delete(id),
    });
    this.#couriers.set(id, courier);
    return courier;
  }

  /** Holds back a table's deliveries until the returned function is called. */
  hold(tableId: string): () => void {
    this.#answering.set(tableId, (this.#answering.get(tableId) ?? 0) + 1);
    let isHeld = true;
    const release = () => {
      const left = (this.#answering.get(tableId) ?? 0) - Number(isHeld);
      isHeld = false;
      clearTimeout(timer);
      if (left > 0) this.#answering.set(tableId, left);
      else this.#answering.delete(tableId);
      // Also when the time ran out before: a late answer may have put an old state on its screen.
      this.#couriers.get(tableId)?.deliver();
    };
    const timer = setTimeout(release, LONGEST_ANSWER);
    return release;
  }

  /**
   * Sends an answer, and makes its message the live one of its kind. A panel that the rows do not lead to yet
   * is first noted as a loose end, so that it is kept up to date even if this process dies as it answers.
   */
  async answer(tableId: string, answer: Answer): Promise<void> {
    const { kind, whose, fingerprint, refusal, expected, send } = answer;
    const { db, now } = this.#means.tables.context();
    const screen = (await this.#courierOf(tableId))?.screen(kind, whose);
    if (screen) screen.refusal = refusal ? { message: refusal, fingerprint } : null;
    const key = keyOf(kind, whose, digest(expected?.token));
    const looseEnd =
      expected && !leadsTo(screen, expected, now) ? { ...expected, tableId, key, shown: null } : null;
    // The press is owed its answer, saved or not. At worst, its screen will not refresh until the next one.
    const warn = (err: unknown) =>
      this.#means.log.warn({ err, table: tableId }, 'A screen’s address could not be saved');
    if (looseEnd) await saveScreen(db, looseEnd).catch(warn);
    const address = await (screen ? screen.write(fingerprint, send) : send()).catch((error: unknown) => {
      if (screen && looseEnd) screen.isContested = true;
      throw error;
    });
    if (!address) return screen?.doubt();
    try {
      await this.#keep(tableId, answer, address, screen);
      if (looseEnd) await deleteScreen(db, looseEnd);
    } catch (err) {
      warn(err);
    }
  }

  /** Where this process keeps the table's board, if it does. */
  async boardOf({ id, board }: Table): Promise<Address | null> {
    return (await this.#courierOf(id))?.screen('board', board).address ?? null;
  }

  /** Events have been missed, and one of them may have told of a deleted board. */
  doubtBoards(): void {
    for (const courier of this.#couriers.values()) {
      courier.screen('board', courier.table.board).doubt();
      courier.deliver();
    }
  }

  async #courierOf(tableId: string): Promise<TableDelivery | undefined> {
    const courier = this.#couriers.get(tableId);
    await courier?.loaded();
    return courier === this.#couriers.get(tableId) ? courier : this.#courierOf(tableId);
  }

  /** The table may have changed hands while the answer was on its way. */
  async #keep(tableId: string, { kind, whose }: Answer, address: Address, written?: Screen): Promise<void> {
    const { tables } = this.#means;
    const courier = await this.#courierOf(tableId);
    if (courier) {
      const screen = courier.screen(kind, whose);
      const isLive = supersedes(kind, address, screen.address);
      if (screen !== written || !isLive) screen.doubt();
      if (isLive) await courier.moveTo(screen, address);
      return;
    }
    await offerScreen(tables.context().db, { ...address, tableId, key: keyOf(kind, whose), shown: null });
    await tables.touch(tableId);
  }
}
