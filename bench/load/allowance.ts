import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { startBot } from '../../src/bot.ts';
import { HOUR, SECOND } from '../../src/clock.ts';
import { startSandbox } from '../../src/sandbox/index.ts';
import { openDatabase } from '../../src/store/database/index.ts';
import { fakeClock } from '../../test/support/clock.ts';
import { Crew } from './crew.ts';

const ATTEMPTS = 2;

/** Waits until the bot has looked at what is due, and has nothing left to send. */
const settle = (sandbox) => sleep(250).then(() => sandbox.quiet(60));

/**
 * Counts the requests against Discord's 50 a second over a few whole attempts, with nothing coalesced.
 * Players who are away press an hour apart, on their newest DM.
 */
export async function requestsPerCard({ away }) {
  const folder = mkdtempSync(join(tmpdir(), 'crew-bench-'));
  const clock = fakeClock(Date.now());
  const sandbox = await startSandbox({ clock });
  const database = await openDatabase(`file:${join(folder, 'crew.db')}`);
  const { token, apiUrl } = sandbox;
  const bot = await startBot({ token, apiUrl, database, clock, log: pino({ level: 'error' }) });
  const crew = new Crew(sandbox, database, 0);
  const counts = { cards: 0, forCards: 0, inAll: 0 };
  try {
    await sandbox.until(() => sandbox.emoji().length === 44, 'the emoji', 60_000);
    await crew.sitDown({ pictures: false });
    await settle(sandbox);
    for (let attempts = 0; attempts < ATTEMPTS; ) {
      const before = sandbox.requests.global;
      clock.advance(away ? HOUR : 2 * SECOND);
      await settle(sandbox);
      if (away) crew.panels = crew.people.map((person) => person.dms().at(-1));
      const press = await crew.nextPress();
      await crew.press(press);
      await settle(sandbox);
      const requests = sandbox.requests.global - before;
      counts.inAll += requests;
      if (press.request.type === 'go-on') attempts++;
      if (press.request.move?.type !== 'play') continue;
      counts.cards++;
      counts.forCards += requests;
    }
    return { perCard: counts.forCards / counts.cards, withDeals: counts.inAll / counts.cards };
  } finally {
    await bot.stop();
    await Promise.all([sandbox.close(), database.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
