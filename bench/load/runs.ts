import { setTimeout as sleep } from 'node:timers/promises';
import { packaged } from '../../src/package-root.ts';
import { seeded } from '../../src/rules/index.ts';
import { startSandbox } from '../../src/sandbox/index.ts';
import { storeTables } from './archive.ts';
import { withFilledBot } from './built-bot.ts';
import { startChild } from './child.ts';
import { Crew } from './crew.ts';
import { Sightings } from './sightings.ts';
import { Uploads } from './uploads.ts';

const PRESS_EVERY = 2000;
const WARM_UP = 8000;
const CATCH_UP = 60_000;
const STORED_TABLES = 1000;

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

export function runBot({ tables, seconds, latency = 0, pictures = false }) {
  const sightings = new Sightings();
  const uploads = new Uploads();
  let lastRequestAt;
  const onRequest = (request) => {
    lastRequestAt = performance.now();
    sightings.onRequest(request);
    if (pictures) uploads.onRequest(request);
  };
  async function fill({ sandbox, database, table }) {
    await storeTables(database, table, STORED_TABLES);
    const crews = Array.from({ length: tables }, (_, number) => new Crew(sandbox, database, number));
    await database.prisma.player.createMany({ data: crews.flatMap((crew) => crew.mailboxes()) });
    return { crews };
  }
  async function play({ sandbox, child, crews }) {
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
  }
  return withFilledBot(fill, play, { onRequest });
}
