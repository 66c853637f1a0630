import { SECOND } from '../../clock.ts';
import { saveScreen } from '../../store/screens.ts';
import type { Table } from '../../tables/table.ts';
import type { Courier } from '../../tables/watch.ts';
import { TableCourier } from './courier.ts';
import type { Means } from './errand.ts';
import { type Address, type Kind, keyOf } from './screen.ts';

/** An answer that takes longer than this is lost anyway, and must not hold up the other screens. */
const LONGEST_ANSWER = 2 * SECOND;

/** A press's own answer, as a write to one screen. */
export interface Answer {
  readonly kind: Kind;
  readonly whose: string | number;
  readonly fingerprint: string;
  /** Gives the message's address; `null` if it cannot be kept up to date. */
  send(): Promise<Address | null>;
}

/** The couriers of the tables that this process holds, and the presses that are being answered. */
export class Dispatch {
  readonly #means: Means;
  readonly #couriers = new Map<string, TableCourier>();
  readonly #answering = new Map<string, number>();

  constructor(means: Means) {
    this.#means = means;
  }

  courierFor(table: Table, inDoubt: boolean): Courier {
    const courier: TableCourier = new TableCourier(this.#means, table, inDoubt, {
      isAnswering: () => this.#answering.has(table.id),
      onDismiss: () => this.#couriers.get(table.id) === courier && this.#couriers.delete(table.id),
    });
    this.#couriers.set(table.id, courier);
    return courier;
  }

  /** Holds back a table's deliveries until the returned function is called. */
  hold(tableId: string): () => void {
    this.#answering.set(tableId, (this.#answering.get(tableId) ?? 0) + 1);
    let isHeld = true;
    const release = () => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(timer);
      const left = (this.#answering.get(tableId) ?? 1) - 1;
      if (left > 0) this.#answering.set(tableId, left);
      else this.#answering.delete(tableId);
      this.#couriers.get(tableId)?.deliver();
    };
    const timer = setTimeout(release, LONGEST_ANSWER);
    return release;
  }

  /** Sends an answer, and makes its message the live one of its kind. */
  async answer(tableId: string, { kind, whose, fingerprint, send }: Answer): Promise<void> {
    const { tables, log } = this.#means;
    const courier = this.#couriers.get(tableId);
    const screen = courier?.screen(kind, whose);
    const address = await (screen ? screen.write(fingerprint, send) : send());
    try {
      if (!address && screen) screen.shown = null;
      else if (address && courier && screen)
        await courier.loaded().then(() => courier.moveTo(screen, address));
      else if (address) {
        await saveScreen(tables.context().db, { ...address, tableId, key: keyOf(kind, whose), shown: null });
        await tables.touch(tableId);
      }
    } catch (err) {
      // The press has its answer. At worst, this screen will not refresh until the next one.
      log.warn({ err, table: tableId }, 'A screen’s address could not be saved');
    }
  }

  /** Whether this message is the one that is kept as the board; if none is yet, any will do. */
  isBoard(table: Pick<Table, 'id' | 'board'>, messageId: string): boolean {
    const courier = this.#couriers.get(table.id);
    return (courier?.screen('board', table.board).address?.messageId ?? messageId) === messageId;
  }
}
