/** How often a crew of AI seats wins, and how long a decision takes. Name the parts to run: see docs/crewmate.md. */
import { parseArgs } from 'node:util';
import { playAttempt } from '../src/cli/play-attempt.ts';
import { decide, eagerness, quickMove } from '../src/crewmate/index.ts';
import { parseRecord, stateAtDraft } from '../src/records/index.ts';
import {
  afterRound,
  CAMPAIGN_LENGTH,
  failedRounds,
  isAside,
  isComplete,
  newAttempt,
  newTraining,
  planFor,
  seeded,
} from '../src/rules/index.ts';
import { sharedCases } from '../test/support/shared.ts';
import { ruleOfThumb } from './crewmate/rule-of-thumb.ts';

const TASK_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10];
const MAX_ROUNDS = 200;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tries: { type: 'string' },
    players: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
    effort: { type: 'string' },
  },
});
const [players, seed] = [Number(flags.players), Number(flags.seed)];
const options = flags.effort ? { effort: Number(flags.effort) } : {};
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const triesOr = (usual) => upTo(Number(flags.tries ?? usual));

let times = [];

/** Only real choices count: a sole legal move, or a look at the radio, would flatter the median. */
function timed(view, own) {
  const start = process.cpuUsage();
  const move = decide(view, own, options);
  const { user, system } = process.cpuUsage(start);
  const isChoice =
    move && !isAside(move) && move.type !== 'ready' && view.moves.filter((one) => !isAside(one)).length > 1;
  if (isChoice) times.push((user + system) / 1000);
  return move;
}

function printTimes() {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.floor(share * (sorted.length - 1))].toFixed(1),
  );
  const mean = (sorted.reduce((sum, time) => sum + time) / sorted.length).toFixed(1);
  console.log(
    `CPU ms over ${sorted.length} choices: median ${median}, mean ${mean}, 95% under ${high}, most ${most}\n`,
  );
  times = [];
}

const AI = { decide: timed, eagerness: (view, own) => eagerness(view, own, options) };
const crewOf = (move) => ({ decide: move, eagerness: () => null });
const wins = (start, crew, luck) => playAttempt(start, crew, seeded(luck)).ending.outcome === 'won';
const count = (rows, test) => rows.filter(test).length;

/** A fresh deal with this many card tasks to draft. */
const cardTasks = (tasks) =>
  newAttempt({ ...planFor({ game: 'planet-nine', players }), draw: { count: tasks } });
const luckOf = (group, attempt) => seed * 1e6 + group * 1e3 + attempt;

/** Wins by number of tasks, a row for each crew. */
function compare(games, crews) {
  const rows = Object.entries(crews).map(([name, crewFor]) => {
    const won = games.filter((game, index) => wins(game.start, crewFor(index), game.luck));
    const byTasks = TASK_COUNTS.map((tasks) => [tasks, count(won, (game) => game.tasks === tasks)]);
    return [name, { ...Object.fromEntries(byTasks), [`of ${games.length}`]: won.length }];
  });
  console.table(Object.fromEntries(rows));
}

const freshGames = (tries) =>
  TASK_COUNTS.flatMap((tasks) =>
    triesOr(tries).map((attempt) => ({ tasks, start: cardTasks(tasks), luck: luckOf(tasks, attempt) })),
  );

function campaign(game) {
  const tries = triesOr(40);
  let total = 0;
  for (const mission of upTo(CAMPAIGN_LENGTH[game])) {
    const start = newAttempt(planFor({ game, mission, players }));
    const won = count(tries, (attempt) => wins(start, AI, luckOf(mission, attempt)));
    console.log(`${game} ${mission}: ${won} of ${tries.length}`);
    total += won;
  }
  console.log(`${game}: ${total} of ${tries.length * CAMPAIGN_LENGTH[game]}`);
}

function train(random) {
  let training = newTraining(players, random);
  while (!isComplete(training) && training.rounds.length < MAX_ROUNDS) {
    const start = newAttempt(planFor({ game: 'academy', players }), training.held);
    training = afterRound(training, playAttempt(start, AI, random));
  }
  return isComplete(training) ? failedRounds(training) : `unfinished after ${MAX_ROUNDS} rounds`;
}

const PARTS = {
  /** The same games as `crew autoplay --seed`; fresh deals where the optional test data is absent. */
  deals() {
    const records = sharedCases('autoplay').map((row) => parseRecord(row, { undrafted: true }));
    const games = records.map((record) => ({
      tasks: record.tasks.length,
      start: stateAtDraft(record),
      luck: seed,
    }));
    compare(games.length > 0 ? games : freshGames(50), {
      AI: () => AI,
      'AI, no search': () => crewOf(quickMove),
    });
  },
  fresh: () => compare(freshGames(50), { AI: () => AI }),
  stranger() {
    const withStranger = (seat) => ({
      ...AI,
      decide: (view, own) => (view.seat === seat ? ruleOfThumb(view) : timed(view, own)),
    });
    compare(freshGames(15), {
      'one stranger': (index) => withStranger(index % players),
      'all strangers': () => crewOf(ruleOfThumb),
    });
  },
  'planet-nine': () => campaign('planet-nine'),
  'deep-sea': () => campaign('deep-sea'),
  academy: () =>
    console.log(
      `Failed rounds: ${triesOr(10)
        .map((attempt) => train(seeded(luckOf(0, attempt))))
        .join(', ')}`,
    ),
};

const chosen = positionals.length > 0 ? positionals : ['deals', 'stranger'];
if (!chosen.every((part) => Object.hasOwn(PARTS, part)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const part of chosen) {
  console.log(`# ${part}`);
  PARTS[part]();
  printTimes();
}
