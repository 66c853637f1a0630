import { SECOND } from '../clock.ts';
import type { Log } from '../log.ts';

/** Within the time that compose.yaml allows, and that systemd and Kubernetes do by default. */
const GRACE = 25 * SECOND;

export interface Shutdown {
  onStop(stop: () => Promise<void>): void;
  exit(code: number): Promise<void>;
}

/** npm hands a signal to the shell that it ran us in, and some shells die without passing it on. */
function whenOrphanedByNpm(react: () => void): void {
  if (process.env.npm_lifecycle_event !== 'start') return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && react(), SECOND / 4).unref();
}

/**
 * Stops what has been started, last first, and exits: on a signal, or after an error that nothing caught.
 * A repeated signal changes nothing, since under npm one Ctrl+C arrives twice.
 */
export function stopInOrder(log: Log): Shutdown {
  const stops: (() => Promise<void>)[] = [];
  let isStopping = false;

  async function exit(code: number): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    process.exitCode = code;
    log.info('Stopping');
    setTimeout(() => {
      log.error('Work was still under way after the grace period; the next start takes it up');
      process.exit(1);
    }, GRACE);
    for (const stop of stops.toReversed()) {
      await stop().catch((err: unknown) => {
        log.error({ err }, 'Could not stop cleanly');
        process.exitCode = 1;
      });
    }
    process.exit();
  }

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => exit(0));
  whenOrphanedByNpm(() => exit(0));
  // Node's own report would print the error whole, with any request body and token that it carries.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Crashed');
    void exit(1);
  });
  return { onStop: (stop) => void stops.push(stop), exit };
}
