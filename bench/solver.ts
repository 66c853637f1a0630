/** The solver's figures. `--deals N` sets the fresh deals for each mission and player count. */
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { referee } from '../src/library/records.ts';
import { parseRecord, stateOf } from '../src/records/index.ts';
import { CAMPAIGN_LENGTH, chance, handOf, pick, seeded, stepOf } from '../src/rules/index.ts';
import { deadlineOf } from '../src/solver/deadline.ts';
import { winningDraft } from '../src/solver/drafts/drafts.ts';
import { debrief, solve, winnableDeal } from '../src/solver/index.ts';
import { positionOf } from '../src/solver/position.ts';
import { pigeonhole } from '../test/solver/pigeons.ts';
import { beforeDeal, drafted, playedOut } from '../test/solver/support.ts';
import { applied } from '../test/support/random-play.ts';
import { sharedCases } from '../test/support/shared.ts';

const PLAYERS = [2, 3, 4, 5];
const BUDGET = { limitMs: 2000 };

const { values } = parseArgs({ options: { deals: { type: 'string', default: '10' } } });
const deals = Number(values.deals);
if (!Number.isInteger(deals) || deals < 1) {
  console.error(`--deals must be a whole number from 1 up, not "${values.deals}".`);
  process.exit(1);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
const percent = (rows, holds) => `${Number(((100 * rows.filter(holds).length) / rows.length).toFixed(1))}%`;
const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
const peakMemory = () => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;

function timed(run) {
  const start = performance.now();
  const answer = run();
  return { answer, ms: performance.now() - start };
}

function spread(rows) {
  const times = rows.map((row) => row.ms);
  return `median ${ms(quantile(times, 0.5))}, 95th percentile ${ms(quantile(times, 0.95))}, slowest ${ms(quantile(times, 1))}`;
}

/** It runs first, so its times include compiling the code. */
function againstPeer() {
  const cases = sharedCases('solve-deals');
  if (cases.length === 0) return;
  const before = process.cpuUsage();
  const runs = cases.map((row) => {
    const record = parseRecord(row);
    const state = stateOf(record);
    return { row, record, ...timed(() => solve(state, { limitMs: 10_000 })) };
  });
  const { user, system } = process.cpuUsage(before);
  const undecided = runs.filter(({ answer }) => answer.winnable === null).length;
  const wrong = runs.filter(
    ({ row, record, answer: { winnable, line } }) =>
      winnable === !row.expect.winnable || (line && referee({ ...record, plays: line }).outcome !== 'won'),
  ).length;
  if (wrong > 0) process.exitCode = 1;
  console.log(
    `\nsolve-deals.jsonl: ${runs.length} deals, ${wrong} wrong, ${undecided} undecided in 10 s; ${spread(runs)}`,
  );
  for (const [name, of] of Object.entries({ median: (times) => quantile(times, 0.5), sum })) {
    const [own, peer] = [of(runs.map((run) => run.ms)), of(cases.map((row) => row.peerMs))];
    console.log(
      `  ${name}: ${ms(own)} against the peer's recorded ${ms(peer)}, ${(peer / own).toFixed(0)}× faster`,
    );
  }
  console.log(`  processor time of all threads, reading the records included: ${ms((user + system) / 1000)}`);
}

/** One deal, solved as a random draft leaves it, and then with the draft left to the solver. */
function freshDeal(choice, random) {
  let dealt = beforeDeal(choice, random);
  while (stepOf(dealt).phase === 'deal') dealt = applied(dealt, chance(dealt, random));
  const state = drafted(dealt, random);
  const drawsIn = (at) => at.hands.map((_, seat) => pick(handOf(at, seat), random));
  const draws = drawsIn(state);
  const asDrafted = timed(() => solve(state, BUDGET, draws).winnable);
  const position = positionOf(dealt, state.hands === dealt.hands ? draws : drawsIn(dealt));
  return { asDrafted, anyDraft: timed(() => winningDraft(dealt, position, deadlineOf(BUDGET))) };
}

function freshDeals(choices, random) {
  console.log(
    `\nFresh deals: ${deals} a mission for each of 2, 3, 4 and 5 players, ${BUDGET.limitMs} ms each`,
  );
  console.log(
    '| mission | decided | winnable as drafted at random | winnable with the best draft | slowest |',
  );
  console.log('|---|---|---|---|---|');
  const isDecided = ({ answer }) => answer !== null;
  const all = choices.flatMap((choice) => {
    // The Academy is one row for some eighty tasks.
    const length = choice.mission ? deals : deals * 10;
    const runs = PLAYERS.flatMap((players) =>
      Array.from({ length }, () => freshDeal({ ...choice, players }, random)),
    );
    const cells = [
      `${choice.game} ${choice.mission ?? ''}`.trim(),
      percent(runs, (run) => isDecided(run.asDrafted)),
      percent(runs, (run) => run.asDrafted.answer),
      percent(runs, (run) => run.anyDraft.answer),
      ms(Math.max(...runs.map((run) => run.asDrafted.ms))),
    ];
    console.log(`| ${cells.join(' | ')} |`);
    return runs;
  });
  for (const [name, key] of Object.entries({ 'As drafted': 'asDrafted', 'Best draft': 'anyDraft' })) {
    const runs = all.map((run) => run[key]);
    console.log(`${name}: ${runs.filter(isDecided).length} of ${runs.length} decided; ${spread(runs)}`);
  }
}

function isComplete({ verdict, turningPoint, otherDraft }) {
  return verdict === 'winnable'
    ? turningPoint?.unsure.length === 0
    : verdict !== 'unknown' && otherDraft !== null;
}

function atTheTable(choices, random) {
  const starts = choices.flatMap((choice) =>
    PLAYERS.map((players) => beforeDeal({ ...choice, players }, random)),
  );
  const debriefs = starts
    .map((start) => playedOut(drafted(start, random), random))
    .filter(({ ending }) => ending.outcome === 'lost')
    .map((lost) => timed(() => debrief(lost, BUDGET)));
  const complete = debriefs.filter(({ answer }) => isComplete(answer)).length;
  console.log(
    `\nDebriefs of attempts lost by random play: ${complete} of ${debriefs.length} complete; ${spread(debriefs)}`,
  );
  const searches = starts.map((start) => timed(() => winnableDeal(start, random, BUDGET)));
  const found = searches.filter(({ answer }) => answer).length;
  console.log(`Winnable deals: ${found} of ${searches.length} found; ${spread(searches)}`);
}

/** No deal found so far keeps the solver busy for long, so a formula that does stands in for the worst. */
function memory() {
  console.log(`\nPeak resident memory of this whole process, after all of the above: ${peakMemory()}`);
  const formula = pigeonhole(14);
  formula.solve([], deadlineOf({ limitMs: 15_000 }));
  console.log(
    `After 15 s (${formula.conflicts} conflicts) on a formula that it cannot finish: ${peakMemory()}`,
  );
}

const choices = [
  ...Object.entries(CAMPAIGN_LENGTH).flatMap(([game, length]) =>
    Array.from({ length }, (_, index) => ({ game, mission: index + 1 })),
  ),
  { game: 'academy' },
];
console.log(
  `Node ${process.version}, ${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`,
);
againstPeer();
freshDeals(choices, seeded(1));
atTheTable(choices, seeded(2));
memory();
