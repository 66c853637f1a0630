// The built bot under load, beside a bare discord.js bot in the same run.
// Usage: npm run bench -- load [--seconds 30] [--crowd 300] [--minutes 10] [--overdue 10000] [--solo 30]
//   [--only latency,round-trip,pictures,memory,overload,stored,heavy,overdue,solo,requests]
import { parseArgs } from 'node:util';
import { requestsPerCard } from './load/allowance.ts';
import { heavy } from './load/heavy.ts';
import { overdue } from './load/overdue.ts';
import { pictureCosts } from './load/picture-costs.ts';
import { atLeast, atMost, compare, figure, median, worstOfHundred } from './load/report.ts';
import { runBare, runBot } from './load/runs.ts';
import { solo } from './load/solo.ts';
import { stored } from './load/stored.ts';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '30' },
    crowd: { type: 'string', default: '300' },
    minutes: { type: 'string', default: '10' },
    overdue: { type: 'string', default: '10000' },
    solo: { type: 'string', default: '30' },
    only: { type: 'string' },
  },
});
const usual = { tables: 80, seconds: Number(values.seconds) };

function describe(run) {
  const { latencies, deferred, failed, idle, rateLimited, stale, memory } = run;
  console.log(
    `  ${latencies.length} presses answered, ${deferred} deferred, ${failed} failed; ${idle} beats found nothing to press`,
  );
  console.log(
    `  ${figure(run.requestsPerSecond)} counted requests a second, ${rateLimited} answers of 429, ${stale} screens left out of date`,
  );
  console.log(
    `  ${figure(run.cpuMsPerPress)} ms of CPU a press; memory at each third of the run: ${memory.map(figure).join(', ')} MB`,
  );
}

/** The bare bot's sandbox has no emoji of ours. */
const withPlainEmoji = (panel) =>
  JSON.parse(JSON.stringify(panel, (key, value) => (key === 'emoji' ? { name: '🔷' } : value)));

const once = (run) => {
  let result;
  return () => (result ??= run());
};
const baseRun = once(() => runBot(usual));
const bareRun = once(async () => runBare({ ...usual, panel: withPlainEmoji((await baseRun()).samplePanel) }));

const SCENARIOS = {
  async latency() {
    console.log('80 tables, each pressing every 2 s, text only, against the bare bot');
    const [bot, bare] = [await baseRun(), await bareRun()];
    compare('press to response, median', median(bot.latencies), median(bare.latencies), 'ms', 3);
    compare(
      'press to response, 99th percentile',
      worstOfHundred(bot.latencies),
      worstOfHundred(bare.latencies),
      'ms',
      5,
    );
    atMost('press to board, 99th percentile', worstOfHundred(bot.board), ' ms', 1500);
    atMost('press to the other panels, 99th percentile', worstOfHundred(bot.panel), ' ms', 1500);
    compare('memory', bot.memory.at(-1), bare.memory.at(-1), 'MB', 2.5);
    describe(bot);
  },

  async 'round-trip'() {
    console.log('The same with a 50 ms round trip');
    const bot = await runBot({ ...usual, latency: 50 });
    const bare = await runBare({ ...usual, latency: 50, panel: withPlainEmoji(bot.samplePanel) });
    compare('press to response, median', median(bot.latencies), median(bare.latencies), 'ms', 1.2);
  },

  async pictures() {
    console.log('With pictures, against text only');
    const [text, bot] = [await baseRun(), await runBot({ ...usual, pictures: true })];
    compare('press to response, median', median(bot.latencies), median(text.latencies), 'ms', 1.5);
    compare(
      'press to response, 99th percentile',
      worstOfHundred(bot.latencies),
      worstOfHundred(text.latencies),
      'ms',
    );
    atMost('largest board', bot.largestPicture / 1000, ' KB', 60);
    const { own, earlier, none } = bot.pictured;
    atLeast('edits that carry their own picture', (100 * own) / (own + earlier + none), '%', 99);
    console.log(`  ${own} did; ${earlier} carried an earlier one, and ${none} none`);
    atMost('press to board, 99th percentile', worstOfHundred(bot.board), ' ms', 1500);
    atMost('press to the other panels, 99th percentile', worstOfHundred(bot.panel), ' ms', 1500);
    describe(bot);
    pictureCosts();
  },

  async memory() {
    console.log(`Memory with pictures over ${values.minutes} minutes, against the bare bot`);
    const bare = await bareRun();
    const bot = await runBot({ ...usual, pictures: true, seconds: 60 * Number(values.minutes) });
    compare('at the end', bot.memory.at(-1), bare.memory.at(-1), 'MB', 3);
    compare('at the end, against a third of the way', bot.memory.at(-1), bot.memory[0], 'MB', 1.05);
    describe(bot);
  },

  async overload() {
    console.log(`${values.crowd} tables, more than Discord’s limit can carry`);
    const bot = await runBot({ ...usual, tables: Number(values.crowd) });
    console.log(`  press to response, median: ${figure(median(bot.latencies))} ms`);
    atMost('slowest response', Math.max(...bot.latencies), ' ms', 3000);
    atMost('press to the other panels, 99th percentile', worstOfHundred(bot.panel), ' ms', 1500);
    console.log(
      `  press to board, median: ${figure(median(bot.board))} ms; all caught up ${figure(bot.catchUpMs / 1000)} s after the last press`,
    );
    describe(bot);
  },

  stored,
  heavy,

  overdue: () => overdue({ tables: Number(values.overdue) }),

  solo: () => solo({ tables: Number(values.solo), seconds: 2 * usual.seconds }),

  async requests() {
    console.log('Requests that count against the 50 a second');
    for (const [who, away, target] of [
      ['present', false, 1],
      ['away', true, 3.5],
    ]) {
      const { perCard, withDeals } = await requestsPerCard({ away });
      atMost(`for a card, players ${who}`, perCard, '', target);
      console.log(
        `  with the deals, drafts and ready checks shared out over the cards: ${figure(withDeals)}`,
      );
    }
  },
};

for (const name of values.only?.split(',') ?? Object.keys(SCENARIOS)) {
  if (!SCENARIOS[name])
    throw new Error(`There is no scenario "${name}": choose from ${Object.keys(SCENARIOS).join(', ')}.`);
  await SCENARIOS[name]();
}
