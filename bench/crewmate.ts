/** How often a crew of AI seats wins, and how long a decision takes. Name the parts to run: see docs/crewmate.md. */
import { parseArgs } from 'node:util';
import { playAttempt } from '../src/cli/play-attempt.ts';
import { decide, eagerness, quickMove } from '../src/crewmate/index.ts';
import { parseRecord, replay, stateAtDraft } from '../src/records/index.ts';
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
  turnOf,
  view,
} from '../src/rules/index.ts';
import { sharedCases } from '../test/support/shared.ts';
import { avoidableLoss, goalDeal, shownNine } from './crewmate/positions.ts';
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
    fresh: { type: 'boolean' },
  },
});
const [players, seed] = [Number(flags.players), Number(flags.seed)];
const options = flags.effort ? { effort: Number(flags.effort) } : {};
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const triesOr = (usual) => upTo(Number(flags.tries ?? usual));

/** Tuning uses `--fresh`, so that the optional test data stays a fair measure. */
const recordsIn = (name) => (flags.fresh ? [] : sharedCases(name));

let times = [];
let slowest = 0;
const calls = { first: 0, later: 0 };

/** Only real choices count toward the median: a sole legal move, or a look at the radio, would flatter it. */
function timed(seen, own, people) {
  const start = process.cpuUsage();
  const move = decide(seen, own, { ...options, people });
  const { user, system } = process.cpuUsage(start);
  const isChoice =
    move && !isAside(move) && move.type !== 'ready' && seen.moves.filter((one) => !isAside(one)).length > 1;
  if (isChoice) times.push((user + system) / 1000);
  slowest = Math.max(slowest, (user + system) / 1000);
  if (move?.type === 'radio') calls[seen.tricks.length === 0 ? 'first' : 'later']++;
  return move;
}

function printTimes() {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) =>
    sorted[Math.floor(share * (sorted.length - 1))].toFixed(1),
  );
  const mean = (sorted.reduce((sum, time) => sum + time) / sorted.length).toFixed(1);
  console.log(
    `CPU ms over ${sorted.length} choices: median ${median}, mean ${mean}, 95% under ${high}, most ${slowest.toFixed(1)}`,
  );
  console.log(`Calls: ${calls.first} before trick 1, ${calls.later} later\n`);
  times = [];
  slowest = calls.first = calls.later = 0;
}

const AI = { decide: timed, eagerness: (seen, own) => eagerness(seen, own, options) };
const crewOf = (move) => ({ decide: move, eagerness: () => null });
const wins = (start, crew, luck) => playAttempt(start, crew, seeded(luck)).ending.outcome === 'won';
const count = (rows, test) => rows.filter(test).length;

/** A fresh deal with this many card tasks to draft. */
const cardTasks = (tasks) =>
  newAttempt({ ...planFor({ game: 'planet-nine', players }), draw: { count: tasks } });
const luckOf = (group, attempt) => seed * 1e6 + group * 1e3 + attempt;

/** Wins by number of tasks, for each crew. */
function compare(games, crews) {
  for (const [name, crewFor] of Object.entries(crews)) {
    let total = 0;
    for (const tasks of TASK_COUNTS.toReversed()) {
      const isWon = (game, index) => game.tasks === tasks && wins(game.start, crewFor(index), game.luck);
      const won = count(games, isWon);
      console.log(`${name}, ${tasks} tasks: ${won} of ${count(games, (game) => game.tasks === tasks)}`);
      total += won;
    }
    console.log(`${name}: ${total} of ${games.length}`);
  }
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

/** Positions in which the AI, with no search, lost a fresh deal by an avoidable card. */
function turningPositions(wanted, random) {
  const positions = [];
  for (let index = 0; positions.length < wanted; index++) {
    const finished = playAttempt(goalDeal(index, random), crewOf(quickMove), random);
    const position = finished.ending.outcome === 'lost' && avoidableLoss(finished, random);
    if (position) positions.push(position);
  }
  return positions;
}

function printSense(name, positions) {
  const cardIn = (seen) =>
    timed({ ...seen, moves: seen.moves.filter(({ type }) => type === 'play') }, seed).card;
  console.log(
    `${name}: ${count(positions, (one) => one.oneOf.includes(cardIn(one.view)))} of ${positions.length}`,
  );
}

const PARTS = {
  /** The same games as `crew autoplay --seed`; fresh deals where the optional test data is absent. */
  deals() {
    const records = recordsIn('autoplay').map((row) => parseRecord(row, { undrafted: true }));
    const games = records.map((record) => ({
      tasks: record.tasks.length,
      start: stateAtDraft(record),
      luck: seed,
    }));
    const firstFew = TASK_COUNTS.flatMap((tasks) =>
      games.filter((game) => game.tasks === tasks).slice(0, triesOr(50).length),
    );
    compare(games.length > 0 ? firstFew : freshGames(50), {
      AI: () => AI,
      'AI, no search': () => crewOf(quickMove),
    });
  },
  goals() {
    const random = seeded(luckOf(1, 0));
    const shared = recordsIn('autoplay-goals').map((row) => stateAtDraft(parseRecord(row)));
    const starts = shared.length > 0 ? shared : triesOr(200).map((index) => goalDeal(index, random));
    const endings = starts.map((start) => playAttempt(start, AI, seeded(seed)));
    const lost = endings.filter(({ ending }) => ending.outcome === 'lost');
    for (const game of ['academy', 'deep-sea']) {
      const [all, losses] = [endings, lost].map((rows) => count(rows, ({ plan }) => plan.game === game));
      console.log(`${game}: won ${all - losses} of ${all}`);
    }
    console.log(`Lost by an avoidable card: ${count(lost, (finished) => avoidableLoss(finished, random))}`);
  },
  sense() {
    const random = seeded(luckOf(2, 0));
    const toPlay = ({ state, oneOf }) => ({ view: view(state, turnOf(state)), oneOf });
    printSense(
      'shown 9, fresh',
      triesOr(200).map(() => toPlay(shownNine(random))),
    );
    printSense('turning, fresh', turningPositions(triesOr(40).length, random));
    for (const kind of ['shown-9', 'turning']) {
      const rows = recordsIn('ai-sense').filter(({ id }) => id.startsWith(kind));
      const positions = rows.map((row) =>
        toPlay({ state: replay(parseRecord(row)).state, oneOf: row.expect.oneOf }),
      );
      if (rows.length > 0) printSense(`${kind}, test data`, positions);
    }
  },
  stranger() {
    const withStranger = (seat) => ({
      ...AI,
      decide: (seen, own) => (seen.seat === seat ? ruleOfThumb(seen) : timed(seen, own, [seat])),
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

const chosen = positionals.length > 0 ? positionals : ['deals', 'goals', 'sense', 'stranger'];
if (!chosen.every((part) => Object.hasOwn(PARTS, part)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const part of chosen) {
  console.log(`# ${part}`);
  PARTS[part]();
  printTimes();
}
