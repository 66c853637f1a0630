import { DAY, HOUR, MINUTE } from '../../../clock.ts';
import { afterQuiet } from '../../../players/quiet-hours.ts';
import { profileOf } from '../../../runtime/facts.ts';
import { digest } from '../../api.ts';
import { isRefusal } from '../../errors.ts';
import { ANNOUNCED_AT_ONCE, announcement } from '../../screens/logbook/amendments.ts';
import type { DeliveryServices } from '../update.ts';
import { sendDm } from './dm-channel.ts';

/** After a failure that may pass, or a crash. */
const TRY_AGAIN_AFTER = 10 * MINUTE;
/** Someone who has been told of this many in an hour gets the next ones together. */
const MAX_AN_HOUR = 5;

/** Tells a crew's members of amendments, by DM. Whatever it cannot send waits for their next command. */
export class Announcer {
  readonly #services: Pick<DeliveryServices, 'api' | 'tables' | 'styles' | 'log' | 'onFallback'>;
  #stopTicks = () => {};
  #isStopped = false;
  #isWoken = false;
  #work: Promise<void> | null = null;

  constructor(services: Pick<DeliveryServices, 'api' | 'tables' | 'styles' | 'log' | 'onFallback'>) {
    this.#services = services;
  }

  get isIdle(): boolean {
    return this.#work === null;
  }

  start(): void {
    this.#stopTicks = this.#services.tables.setup.clock.every(MINUTE, () => this.wake());
    this.wake();
  }

  /** Sends whatever is due. */
  wake(): void {
    this.#isWoken = true;
    this.#work ??= this.#run()
      .catch((err: unknown) => this.#services.log.warn({ err }, 'An announcement could not be sent'))
      .finally(() => {
        this.#work = null;
      });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#stopTicks();
    await this.#work;
  }

  async #run(): Promise<void> {
    const { tables } = this.#services;
    while (!this.#isStopped) {
      this.#isWoken = false;
      const { now } = tables.context();
      const userId = await tables.store.nextToTell(new Date(now));
      if (userId) await this.#tell(userId, now);
      else if (!this.#isWoken) return;
    }
  }

  async #tell(userId: string, now: number): Promise<void> {
    const { api, tables, styles, log } = this.#services;
    const { store } = tables;
    const retryAt = new Date(now + TRY_AGAIN_AFTER);
    const putOff = (until: number | null) =>
      store.postponeAnnouncements(userId, retryAt, until === null ? null : new Date(until));
    // Put off first, so that no failure below can bring it round again at once.
    if (!(await store.postponeAnnouncements(userId, new Date(now), retryAt))) return;
    const profile = await profileOf(store, userId);
    const untold = await store.untoldAmendments(userId, ANNOUNCED_AT_ONCE + 1);
    const [latest] = untold;
    if (!latest || profile.notices !== 'dm' || now - latest.madeAt > 2 * DAY)
      return void (await putOff(null));
    const isFlooded = (await store.countToldSince(userId, new Date(now - HOUR))) >= MAX_AN_HOUR;
    const at = afterQuiet(profile, isFlooded ? now + HOUR : now);
    if (at > now) return void (await putOff(at));

    const message = announcement(untold, userId, styles.ofPerson(userId, profile));
    const outcome = await sendDm({ api, store, now }, userId, {
      turn: () => api.turn('post'),
      send: (channelId) => api.post(channelId, message, digest(latest.id, userId)),
      accept(err) {
        if (!isRefusal(err)) throw err;
        log.warn({ err }, 'Discord refused an announcement');
        return err;
      },
    });
    if (outcome !== 'sent') this.#services.onFallback('announcement');
    await (outcome === 'sent' ? store.markTold(userId, latest, new Date(now)) : putOff(null));
  }
}
