import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.ts';
import { quickMove } from '../../src/crewmate/index.ts';
import { sameMove, seeded, view } from '../../src/rules/index.ts';
import { readTable } from '../../src/store/format/index.ts';
import { controlsOf, isCalledFor, unanswered } from '../faults/controls.ts';
import { fallbacksIn, withBot } from './built-bot.ts';
import { atMost, figure, median } from './report.ts';

/** A quick player takes between these two to choose. */
const THINKING = [1.5 * SECOND, 3.5 * SECOND];
const ARRIVALS = 10 * SECOND;

/** They play as the AI would without a search, so that games run their usual length. */
async function chosen(database, controls) {
  const row = await database.prisma.table.findUnique({ where: { id: controls[0].press.tableId } });
  const { state } = readTable(row.state).attempt;
  const move = state.ending ? null : quickMove(view(state, 0));
  return (
    controls.find(({ press }) => move && press.request.move && sameMove(press.request.move, move)) ??
    controls[0]
  );
}

async function playAlone({ sandbox, database }, number, until) {
  const random = seeded(number + 1);
  const person = sandbox.addPerson(`Solo ${number}`).goToDm();
  await sleep(random(ARRIVALS));
  const wish = { game: number % 2 ? 'deep-sea' : 'planet-nine', mission: 1 + random(28) };
  const { message: panel } = await person.slash('play', wish);
  const offered = () => controlsOf(panel.now()).filter(isCalledFor);
  const presses = [];
  while (performance.now() < until) {
    await sleep(100);
    if (offered().length === 0) continue;
    await sleep(THINKING[0] + random(THINKING[1] - THINKING[0]));
    const controls = offered();
    if (controls.length === 0) continue;
    const { message, customId, values } = await chosen(database, controls);
    presses.push((await person.pressRaw(message, customId, values).catch(unanswered)).ms);
  }
  return presses;
}

export function solo({ tables, seconds }) {
  console.log(`${tables} solo tables with pictures, each played at a person’s pace for ${seconds} s`);
  return withBot(
    async (bot) => {
      const until = performance.now() + seconds * SECOND;
      const games = Array.from({ length: tables }, (_, number) => playAlone(bot, number, until));
      const presses = (await Promise.all(games)).flat();
      const metrics = await bot.metrics();
      const decisions = metrics.get('crew_ai_effort_count');
      const fallbacks = metrics.get('crew_fallbacks_total{what="decide"}') ?? 0;
      atMost('the AI’s moves by the fallback', (100 * fallbacks) / decisions, '%', 5);
      console.log(
        `  ${decisions} decisions, with ${figure((100 * metrics.get('crew_ai_effort_sum')) / decisions)}% of full effort on average`,
      );
      const answered = presses.filter((ms) => ms !== undefined);
      console.log(
        `  ${answered.length} presses answered, in ${figure(median(answered))} ms at the median; ${presses.length - answered.length} failed`,
      );
      console.log(`  fallbacks: ${fallbacksIn(metrics)}`);
    },
    { hasMetrics: true },
  );
}
