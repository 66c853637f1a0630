import {
  barsCommander,
  cast,
  type Goal,
  isCard,
  type Open,
  objectivesOf,
  predictionOf,
  type Task,
  taskGoal,
} from '../../rules/index.ts';
import type { Aim } from './aim.ts';
import { cardsAims, coloursAims, finaleAim, neverLeadAim, sweepAim, trumpsAim } from './card-aims.ts';
import { orderAim } from './order-aim.ts';
import { balanceAims, compareAim, stayAheadAims } from './standing-aims.ts';
import { runAim, tricksAim, turnsAims } from './trick-aims.ts';
import { World } from './world.ts';

/** What an attempt asks, as it stands or as it might. The tasks are those face up. */
export interface Terms extends Pick<Open, 'plan' | 'order' | 'dummy' | 'roles' | 'radio'> {
  readonly tasks: readonly Omit<Task, 'faceUp'>[];
}

function aimsOf(goal: Goal, world: World, whole = false): Aim[] {
  switch (goal.type) {
    case 'cards':
      return cardsAims(goal, whole);
    case 'sweep':
      return [sweepAim(goal)];
    case 'colours':
      return coloursAims(goal);
    case 'tricks':
      return [tricksAim(goal)];
    case 'turns':
      return turnsAims(goal, world.length);
    case 'run':
      return [runAim(goal)];
    case 'compare':
      return [compareAim(goal, world)];
    case 'never-lead':
      return [neverLeadAim(goal)];
    case 'finale':
      return [finaleAim(goal)];
    case 'trumps-win':
      return [trumpsAim(goal, world.deck)];
    case 'balance':
      return balanceAims(goal, world);
    case 'stay-ahead':
      return stayAheadAims(world);
    case 'order':
      return [orderAim(goal, world.aims)];
    case 'all':
      return goal.goals.flatMap((part) => ownedAims(part, world));
    case 'any': {
      const ways = goal.goals.flatMap((part) => ownedAims(part, world, true));
      return ways.map((aim) => Object.assign(aim, { ways }));
    }
  }
}

function ownedAims(goal: Goal, world: World, whole = false): Aim[] {
  const aims = aimsOf(goal, world, whole);
  if ('who' in goal && goal.who !== null) for (const aim of aims) aim.owner = world.player(goal.who);
  return aims;
}

/** A world with these terms, ready to be dealt. */
export function worldOf(terms: Terms): World {
  const { order, roles } = terms;
  const world = new World(terms);
  for (const [index, { id, owner, prediction, level }] of terms.tasks.entries()) {
    const goal = taskGoal(id, order.length, { prediction: prediction ?? 0, level });
    // The seat is a stand-in: each deal gives a task's aims their owner.
    const aims = ownedAims(cast(goal, { ...roles, owner: roles.commander }), world);
    for (const aim of aims) aim.task = index;
    world.aims.push(...aims);
    world.errands.push({
      aims,
      given: owner === null ? null : world.player(owner),
      owner: null,
      unpredicted: predictionOf(id) !== null && (prediction ?? level) === undefined,
      barsCommander: !isCard(id) && barsCommander(id),
    });
  }
  const tasks = terms.tasks.map((task) => ({ ...task, faceUp: true, owner: null }));
  for (const { goal } of objectivesOf({ ...terms, tasks })) world.aims.push(...ownedAims(goal, world));
  if (terms.plan.twist === 'last-in-last-trick') addFinale(world, terms);
  return world;
}

/** The last task's owner must win it in the last trick, whoever that turns out to be. */
function addFinale(world: World, { tasks }: Terms): void {
  const task = tasks.findIndex(({ token }) => token === 'last');
  const card = tasks[task]?.id;
  if (!isCard(card)) return;
  const aim = Object.assign(finaleAim({ type: 'finale', who: null, card }), { task });
  world.aims.push(aim);
  world.errands[task]?.aims.push(aim);
}
