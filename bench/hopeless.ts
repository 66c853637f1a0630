/**
 * How many drawn sets of tasks are winnable on under 5% of deals. `--draws N` is for each seat count of each
 * mission where one seat takes every task, and `--others N` for the rest. `--seed N` gives other draws,
 * and `--cache FILE` keeps verdicts between runs.
 */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as rules from '../src/rules/index.ts';
import { deadlineOf } from '../src/solver/deadline.ts';
import { winningDraft } from '../src/solver/drafts/drafts.ts';
import { Prover } from '../src/solver/prover.ts';
import { applied } from '../test/support/random-play.ts';

const { barsCommander, cast, chance, judge, needsRedeal, newAttempt, planFor, seeded, taskGoal } = rules;

const DEALS = 100;
const HOPELESS_SHARE = 0.05;
const BUDGET = { limitMs: 5000 };

const { values } = parseArgs({
  options: {
    draws: { type: 'string', default: '1000' },
    others: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    cache: { type: 'string' },
  },
});
const [draws, others, seed] = ['draws', 'others', 'seed'].map((flag) => {
  if (/^\d+$/.test(values[flag])) return Number(values[flag]);
  console.error(`--${flag} must be a whole number, not "${values[flag]}".`);
  return process.exit(1);
});

const cached = values.cache && existsSync(values.cache) ? readFileSync(values.cache, 'utf8') : '';
const verdicts = new Map(
  cached
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line)),
);

/** The same deals serve every set. Each keeps what its owners achieved in the wins found so far. */
const dealsFor = new Map(
  [3, 4, 5].map((players) => {
    const start = newAttempt(planFor({ game: 'deep-sea', players }));
    const random = seeded(players);
    return [
      players,
      Array.from({ length: 3 * DEALS }, () => ({ hands: chance(start, random).hands, achieved: [] })),
    ];
  }),
);

function winnableByOne(plan, ids, { hands, achieved }) {
  if (achieved.some((met) => ids.every((id) => met.has(id)))) return true;
  const state = rules.atFirstLead(plan, { hands, tasks: [] });
  const { commander } = state.roles;
  const mayOwn = (owner, id) => owner !== commander || !barsCommander(id);
  const goalOf = (owner, id) => cast(taskGoal(id, plan.players), { owner, commander });
  const owners = state.order.filter((owner) => ids.every((id) => mayOwn(owner, id)));
  const ways = owners.map((owner) => ({ type: 'all', goals: ids.map((id) => goalOf(owner, id)) }));
  const prover = new Prover({ state, draws: [] }, ways);
  let answer = false;
  for (const [index, way] of ways.entries()) {
    const tricks = prover.find([way], deadlineOf(BUDGET));
    if (tricks === null) answer = null;
    if (!tricks) continue;
    const [owner, facts] = [owners[index], { ...rules.factsOf(state), tricks }];
    const isMet = (id) => mayOwn(owner, id) && judge(goalOf(owner, id), facts).status === 'met';
    achieved.push(new Set(rules.TASK_NUMBERS.filter(isMet)));
    return true;
  }
  return answer;
}

function winnableByDraft(plan, tasks, { hands }) {
  const state = applied(newAttempt(plan), { type: 'deal', hands, tasks });
  const draft = winningDraft(state, { state, draws: [] }, deadlineOf(BUDGET));
  return draft && true;
}

/** Stops early at two wins in the first eight deals, which a set at 5% shows about once in 17. */
function verdictOn(plan, ids) {
  const winnable = rules.sharingOf(plan) === 'one' ? winnableByOne : winnableByDraft;
  const verdict = { deals: 0, wins: 0, unsure: 0 };
  for (const deal of dealsFor.get(plan.players)) {
    if (ids.some((id) => needsRedeal(id, deal.hands))) continue;
    const answer = winnable(plan, ids, deal);
    verdict.deals++;
    if (answer) verdict.wins++;
    if (answer === null) verdict.unsure++;
    const { deals, wins } = verdict;
    if (deals === DEALS || wins >= (deals <= 8 ? 2 : HOPELESS_SHARE * DEALS)) break;
  }
  return verdict;
}

function hopelessAmong(plan, count) {
  const random = seeded(10_000 * seed + 100 * plan.mission + plan.players);
  return Array.from({ length: count }).flatMap(() => {
    const ids = chance(newAttempt(plan), random).tasks.toSorted((a, b) => a - b);
    const key = `${plan.players} seats, ${rules.sharingOf(plan)}: ${ids.join(' ')}`;
    if (!verdicts.has(key)) {
      verdicts.set(key, verdictOn(plan, ids));
      if (values.cache) appendFileSync(values.cache, `${JSON.stringify([key, verdicts.get(key)])}\n`);
    }
    const { wins, deals, unsure } = verdicts.get(key);
    return wins < HOPELESS_SHARE * deals ? `${key} (won ${wins} of ${deals}, ${unsure} undecided)` : [];
  });
}

const plans = Array.from({ length: rules.CAMPAIGN_LENGTH['deep-sea'] }, (_, index) => index + 1)
  .flatMap((mission) => [3, 4, 5].map((players) => planFor({ game: 'deep-sea', mission, players })))
  .filter(({ draw }) => 'difficulty' in draw);
const isForOne = (plan) => rules.sharingOf(plan) === 'one';

for (const [title, chosen, count] of [
  ['One seat takes every task', plans.filter(isForOne), draws],
  ['The other missions', plans.filter((plan) => !isForOne(plan)), others],
]) {
  const hopeless = chosen.flatMap((plan) => hopelessAmong(plan, count));
  console.log(`${title}: ${hopeless.length} of ${chosen.length * count} draws are hopeless`);
  for (const line of new Set(hopeless)) console.log(`  ${line}`);
}
