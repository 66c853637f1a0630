import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR } from '../../src/clock.ts';
import { packaged } from '../../src/package-root.ts';
import { seeded } from '../../src/rules/index.ts';
import { startSandbox } from '../../src/sandbox/index.ts';
import { openDatabase } from '../../src/store/database/index.ts';
import { claimDailyDeal } from '../../src/store/queries/daily.ts';
import { dayAt } from '../../src/tables/alone/daily.ts';
import { storeTables } from './archive.ts';
import { startChild } from './child.ts';
import { Crew } from './crew.ts';
import { Sightings } from './sightings.ts';
import { Uploads } from './uploads.ts';

const PRESS_EVERY = 2000;
const WARM_UP = 8000;
const CATCH_UP = 60_000;
const EMOJI = 44;

/** Each table presses on its own beat, the same in every run. Only what follows the warm-up is counted. */
async function pressAway(child, tables, seconds, press, onStart = () => {}) {
  const random = seeded(1);
  const began = performance.now() + WARM_UP;
  const result = { latencies: [], deferred: 0, failed: 0, idle: 0, memory: [] };
  const beats = tables.map(async (table) => {
    for (let at = began - WARM_UP + random(PRESS_EVERY); at < began + seconds * 1000; at += PRESS_EVERY) {
      await sleep(at - performance.now());
      const isCounted = at >= began;
      const answer = await press(table, isCounted).catch(() => 'failed');
      if (!isCounted) continue;
      if (answer === 'failed') result.failed++;
      else if (!answer) result.idle++;
      else if (answer.isDeferral) result.deferred++;
      else result.latencies.push(answer.ms);
    }
  });
  await sleep(began - performance.now());
  onStart();
  const cpuBefore = child.cpuMs();
  for (let third = 1; third <= 3; third++) {
    await sleep(began + (third * seconds * 1000) / 3 - performance.now());
    result.memory.push(await child.megabytes());
  }
  await Promise.all(beats);
  return {
    ...result,
    cpuMsPerPress: (child.cpuMs() - cpuBefore) / result.latencies.length,
    startUpMs: child.startUpMs,
  };
}

export async function runBare({ tables, seconds, latency = 0, panel }) {
  const sandbox = await startSandbox({ rateLimits: true });
  const child = await startChild([packaged('bench/load/bare-bot.js')], sandbox, {
    PANEL: JSON.stringify(panel),
  });
  try {
    const seats = [];
    for (let number = 0; number < tables; number++) {
      const person = sandbox.addPerson(`Player ${number}`).goTo(sandbox.addChannel(`table-${number}`));
      seats.push({ person, message: (await person.slash('hand')).message });
    }
    sandbox.faults.set({ latency });
    return await pressAway(child, seats, seconds, ({ person, message }) =>
      person.pressRaw(message, message.buttons[0].customId),
    );
  } finally {
    await child.stop();
    await sandbox.close();
  }
}

async function lull(sandbox) {
  for (let before = -1; before !== sandbox.requests.total; await sleep(2500)) before = sandbox.requests.total;
}

/** Seats every crew, and plays each on by a different number of moves, so that their games do not end together. */
async function seat(crews, sandbox, pictures) {
  const random = seeded(2);
  const waiting = [...crews];
  const usher = async () => {
    for (let crew = waiting.pop(); crew; crew = waiting.pop()) await crew.sitDown({ pictures });
  };
  await Promise.all([usher(), usher(), usher()]);
  for (let round = 0; round < 6; round++) {
    for (const crew of crews) {
      for (let moves = random(9); moves > 0; ) {
        const press = await crew.nextPress();
        if (!press) break;
        await crew.press(press);
        moves--;
        await sleep(crews.length > 100 ? 0 : 3);
      }
    }
  }
  await lull(sandbox);
}

export async function runBot({
  tables,
  seconds,
  latency = 0,
  pictures = false,
  stored = 1000,
  nodeFlags = [],
}) {
  const folder = mkdtempSync(join(tmpdir(), 'crew-bench-'));
  const env = { DATABASE_URL: `file:${join(folder, 'crew.db')}` };
  const sightings = new Sightings();
  const uploads = new Uploads();
  let lastRequestAt;
  const onRequest = (request) => {
    lastRequestAt = performance.now();
    sightings.onRequest(request);
    if (pictures) uploads.onRequest(request);
  };
  const sandbox = await startSandbox({ rateLimits: true, onRequest, patienceMs: 20_000 });
  const database = await openDatabase(env.DATABASE_URL);
  const start = (flags = []) =>
    startChild([...flags, packaged('dist/src/cli/main.js'), 'start'], sandbox, env, folder);
  let child = await start();
  try {
    // A first start uploads the emoji and gives a table to copy. The one that is measured is an ordinary restart.
    const model = new Crew(sandbox, database, 'model');
    await model.sitDown({ pictures: false });
    await sandbox.until(() => sandbox.emoji().length === EMOJI, 'the emoji', 60_000);
    await child.stop();
    await storeTables(database, await model.stored(), stored);
    // The search for a daily deal takes a core for a minute or two a day, and would fill the whole of a run.
    const today = dayAt(Date.now());
    for (const day of [today, today + 1])
      await claimDailyDeal(database.prisma, day, new Date(), new Date(Date.now() + HOUR));
    const crews = Array.from({ length: tables }, (_, number) => new Crew(sandbox, database, number));
    await database.prisma.player.createMany({ data: crews.flatMap((crew) => crew.mailboxes()) });
    child = await start(nodeFlags);
    await seat(crews, sandbox, pictures);

    sandbox.faults.set({ latency });
    let before;
    const taskCards = new Map();
    const press = async (crew, isCounted) => {
      const next = await crew.nextPress();
      if (!next) return null;
      if (isCounted && next.request.move?.type === 'play') {
        const attempt = `${next.tableId}/${next.board}`;
        if (!taskCards.has(attempt))
          taskCards.set(
            attempt,
            (await crew.stored()).attempt.state.tasks.map(({ id }) => id),
          );
        sightings.played(next, crew.people.length, taskCards.get(attempt));
      }
      const { ms, type } = await crew.press(next);
      return { ms, isDeferral: type.startsWith('defer') };
    };
    const result = await pressAway(child, crews, seconds, press, () => {
      before = { ...sandbox.requests };
      uploads.counts = { own: 0, earlier: 0, none: 0 };
    });
    const requests = sandbox.requests.global - before.global;
    const pictured = { ...uploads.counts };
    const stopped = performance.now();
    let stale;
    do {
      await lull(sandbox);
      stale = (await Promise.all(crews.map((crew) => crew.staleScreens()))).flat();
    } while (stale.length > 0 && performance.now() - stopped < CATCH_UP);
    for (const screen of stale.slice(0, 3)) console.error(`Out of date:\n${screen?.now()}`);
    return {
      ...result,
      ...sightings.lags,
      stale: stale.length,
      catchUpMs: Math.max(0, lastRequestAt - stopped),
      requestsPerSecond: requests / seconds,
      pictured,
      rateLimited: sandbox.requests.rateLimited - before.rateLimited,
      largestPicture: uploads.largest,
      samplePanel: crews.map((crew) => crew.panels[0].now()).findLast(({ buttons }) => buttons.length > 12)
        .raw.components,
    };
  } finally {
    await child.stop();
    await Promise.all([sandbox.close(), database.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
