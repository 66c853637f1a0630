import {
  barsCommander,
  cast,
  type Goal,
  isCard,
  objectivesOf,
  predictionOf,
  taskGoal,
} from '../../rules/index.ts';
import type { CompiledGoal, GoalOf } from '../world/compiled-goal.ts';
import type { Terms } from '../world/terms.ts';
import { World } from '../world/world.ts';
import {
  compileCards,
  compileColours,
  compileFinale,
  compileNeverLead,
  compileSweep,
  compileTrumpsWin,
} from './cards.ts';
import { compileOrder } from './order.ts';
import { compileBalance, compileCompare, compileStayAhead } from './standings.ts';
import { compileRun, compileTricks, compileTurns } from './tricks.ts';

/** `whole` forbids splitting a goal into one for each card, as an alternative must be a single goal. */
type Compilers = {
  readonly [Type in Goal['type']]: (goal: GoalOf<Type>, world: World, whole: boolean) => CompiledGoal[];
};

/** The AI's form of each kind of goal. */
const COMPILERS: Compilers = {
  cards: (goal, _, whole) => compileCards(goal, whole),
  sweep: (goal) => [compileSweep(goal)],
  colours: compileColours,
  'never-lead': (goal) => [compileNeverLead(goal)],
  finale: (goal) => [compileFinale(goal)],
  'trumps-win': (goal, { deck }) => [compileTrumpsWin(goal, deck)],
  tricks: (goal) => [compileTricks(goal)],
  turns: (goal, { length }) => compileTurns(goal, length),
  run: (goal) => [compileRun(goal)],
  compare: (goal, world) => [compileCompare(goal, world)],
  balance: compileBalance,
  'stay-ahead': (_, world) => compileStayAhead(world),
  order: (goal, world) => [compileOrder(goal, world.goals)],
  all: ({ goals }, world) => goals.flatMap((part) => compile(part, world)),
  any({ goals }, world) {
    const alternatives = goals.flatMap((part) => compile(part, world, true));
    return alternatives.map((one) => Object.assign(one, { alternatives }));
  },
};

const compilerOf = <Type extends Goal['type']>(
  type: Type,
): ((goal: GoalOf<Type>, world: World, whole: boolean) => CompiledGoal[]) => COMPILERS[type];

function compile(goal: Goal, world: World, whole = false): CompiledGoal[] {
  const compiled = compilerOf(goal.type)(goal, world, whole);
  if ('who' in goal && goal.who !== null) for (const one of compiled) one.owner = world.player(goal.who);
  return compiled;
}

/** A world with these terms, ready to be dealt. */
export function worldOf(terms: Terms): World {
  const { order, roles } = terms;
  const world = new World(terms);
  for (const [index, { id, owner, prediction, level }] of terms.tasks.entries()) {
    const goal = taskGoal(id, order.length, { prediction: prediction ?? 0, level });
    // The seat is a stand-in: each deal gives a task's goals their owner.
    const goals = compile(cast(goal, { ...roles, owner: roles.commander }), world);
    for (const one of goals) one.task = index;
    world.goals.push(...goals);
    world.tasks.push({
      goals,
      given: owner === null ? null : world.player(owner),
      owner: null,
      unpredicted: predictionOf(id) !== null && (prediction ?? level) === undefined,
      barsCommander: !isCard(id) && barsCommander(id),
    });
  }
  const tasks = terms.tasks.map((task) => ({ ...task, faceUp: true, owner: null }));
  for (const { goal } of objectivesOf({ ...terms, tasks })) world.goals.push(...compile(goal, world));
  if (terms.plan.twist === 'last-in-last-trick') addFinale(world, terms);
  return world;
}

/** The last task's owner must win it in the last trick, whoever that turns out to be. */
function addFinale(world: World, { tasks }: Terms): void {
  const task = tasks.findIndex(({ token }) => token === 'last');
  const card = tasks[task]?.id;
  if (!isCard(card)) return;
  const goal = Object.assign(compileFinale({ type: 'finale', who: null, card }), { task });
  world.goals.push(goal);
  world.tasks[task]?.goals.push(goal);
}
