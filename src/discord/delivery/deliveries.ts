import type { DiscordAPIError } from 'discord.js';
import { MINUTE, SECOND } from '../../clock.ts';
import type { Commit } from '../../runtime/lease.ts';
import type { Delivery } from '../../runtime/scheduler.ts';
import type { Change } from '../../store/calls.ts';
import type { Table } from '../../tables/table.ts';
import { attemptId } from '../../tables/table.ts';
import { digest } from '../api.ts';
import { loadPlacement } from '../placement.ts';
import type { Payload } from '../screens/parts.ts';
import { noteRefusal, withoutPictures } from './refusals.ts';
import { type Placed, type Rendered, render, type Target } from './render.ts';
import { type Address, expiryOf, keyOf, type Screen, supersedes } from './screen.ts';
import { NOT_YET_POSTED } from './screens/panels.ts';
import { TableDelivery } from './table-delivery.ts';
import type { DeliveryServices } from './update.ts';

/** An answer that takes longer than this must not hold up the other screens. */
const LONGEST_ANSWER = 2 * SECOND;

/** A press's own answer, as a write to one screen. */
export interface Answer extends Target {
  readonly rendered: Rendered;
  /** It gives the reason for a refusal, under the fingerprint of the screen without that. */
  readonly isRefusal?: boolean;
  /** Where a private answer will be. */
  readonly expected?: Address;
  /** Gives the message's address; `null` if it is not to be the live one. */
  send(message: Payload): Promise<Address | null>;
}

/** Whether the screen's row would lead whoever holds the table next to this message. */
const leadsTo = (screen: Screen | undefined, { messageId }: Address, now: number): boolean =>
  screen?.saved?.messageId === messageId && !screen.isContested && expiryOf(screen.saved) > now + MINUTE;

/** The deliveries of the tables that this process holds, and the presses that are being answered. */
export class Deliveries {
  readonly #services: DeliveryServices;
  readonly #held = new Map<string, TableDelivery>();
  readonly #answering = new Map<string, number>();

  constructor(services: DeliveryServices) {
    this.#services = services;
  }

  deliveryFor(commit: Commit, onIdle: () => void): Delivery {
    const { id } = commit.table;
    const delivery: TableDelivery = new TableDelivery(this.#services, commit, {
      isAnswering: () => this.#answering.has(id),
      onIdle,
      onDismiss: () => this.#held.get(id) === delivery && this.#held.delete(id),
    });
    this.#held.set(id, delivery);
    return delivery;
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
      this.#held.get(tableId)?.deliver();
    };
    const timer = setTimeout(release, LONGEST_ANSWER);
    return release;
  }

  /**
   * Sends an answer, and makes its message the live one of its kind. A panel that the rows do not lead to yet
   * is first noted as a stray message, so that it is kept up to date even if this process dies as it answers.
   */
  async answer(placed: Placed, answer: Answer): Promise<void> {
    const { kind, whose, rendered, isRefusal, expected } = answer;
    const { tables, pictures, log } = this.#services;
    const { id: tableId, board } = placed.table;
    const { now } = tables.context();
    const screen = (await this.#deliveryOf(tableId))?.screen(kind, whose);
    if (screen) screen.refusal = isRefusal ? rendered : null;
    const key = keyOf(kind, whose, digest(expected?.token));
    const stray =
      expected && !leadsTo(screen, expected, now) ? { ...expected, tableId, key, shown: null } : null;
    // The press is owed its answer, saved or not. At worst, its screen will not refresh until the next one.
    const warn = (err: unknown) => log.warn({ err, table: tableId }, 'A screen’s address could not be saved');
    if (stray) await tables.store.saveScreen(stray).catch(warn);
    const onRefused = (error: DiscordAPIError) => {
      noteRefusal(this.#services, tableId, kind, error);
      return this.changePlacement(tableId, withoutPictures(placed, answer, error, now)).catch(warn);
    };
    const send = () =>
      pictures.send(rendered, answer.send, { series: attemptId(tableId, board), isAnswer: true, onRefused });
    const { result: address, isLate } = await (screen
      ? screen.write(rendered.fingerprint, send)
      : send()
    ).catch((error: unknown) => {
      if (screen && stray) screen.isContested = true;
      throw error;
    });
    if (!address || isLate) screen?.doubt();
    if (!address) return;
    try {
      await this.#keep(tableId, answer, address, screen);
      if (stray) await tables.store.deleteScreen(stray);
    } catch (err) {
      warn(err);
    }
  }

  /** Renders an answer while its move is still being saved, so that the two waits overlap. */
  prepare(table: Table, target: Target): void {
    const { pictures, styles } = this.#services;
    const placement = this.#held.get(table.id)?.placement;
    if (placement) pictures.prepare(render({ table, placement }, target, styles));
  }

  async placed(table: Table): Promise<Placed> {
    const { tables } = this.#services;
    const known = (await this.#deliveryOf(table.id))?.placement;
    return { table, placement: known ?? (await loadPlacement(tables.store, table, tables.context().now)) };
  }

  async changePlacement(tableId: string, change: Change): Promise<void> {
    await this.#services.tables.store.commit([change]);
    await this.review(tableId);
  }

  /** Has whichever process holds the table read its placement again. */
  async review(tableId: string): Promise<void> {
    await this.#services.tables.touch(tableId);
    await this.#held.get(tableId)?.review();
  }

  /** Has the board posted anew, at the bottom of its channel. */
  repost(tableId: string): Promise<void> {
    return this.changePlacement(tableId, [
      'askForRepost',
      tableId,
      new Date(this.#services.tables.context().now),
    ]);
  }

  /** Where this process keeps one of the table's screens, if it does. */
  async addressOf({ id }: Table, { kind, whose }: Target): Promise<Address | null> {
    return (await this.#deliveryOf(id))?.screen(kind, whose).address ?? null;
  }

  /** Lets a press on the board bring a panel to a player who has none to follow the next board with. */
  async lendToken(table: Table, userId: string, address: Address): Promise<void> {
    const delivery = await this.#deliveryOf(table.id);
    const screen = delivery?.screen('panel', userId);
    if (!screen || screen.byToken(this.#services.tables.context().now)) return;
    // As a follow-up, because the token's own message is the board, where no hand may ever go.
    await delivery?.moveTo(screen, { ...address, messageId: NOT_YET_POSTED, isFollowUp: true });
  }

  /** Events have been missed, and one of them may have told of a deleted board. */
  doubtBoards(): void {
    for (const delivery of this.#held.values()) {
      delivery.screen('board', delivery.table.board).doubt();
      delivery.deliver();
    }
  }

  async #deliveryOf(tableId: string): Promise<TableDelivery | undefined> {
    const delivery = this.#held.get(tableId);
    await delivery?.loaded();
    return delivery === this.#held.get(tableId) ? delivery : this.#deliveryOf(tableId);
  }

  /** The table may have changed hands while the answer was on its way. */
  async #keep(tableId: string, { kind, whose }: Answer, address: Address, written?: Screen): Promise<void> {
    const { tables } = this.#services;
    const delivery = await this.#deliveryOf(tableId);
    if (delivery) {
      const screen = delivery.screen(kind, whose);
      const isLive = supersedes(kind, address, screen.address);
      if (screen !== written || !isLive) screen.doubt();
      if (isLive && kind === 'panel' && screen.address && screen.address.messageId !== address.messageId)
        screen.replaced.push(screen.address);
      if (isLive) await delivery.moveTo(screen, address);
      return;
    }
    await tables.store.offerScreen({ ...address, tableId, key: keyOf(kind, whose), shown: null });
    await tables.touch(tableId);
  }
}
