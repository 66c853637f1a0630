import { arrowsOf } from '../../rules/index.ts';
import { CardSet, indexOf } from '../world/card-set.ts';
import { CompiledGoal, Effect, type GoalOf, type Judge } from '../world/compiled-goal.ts';

type Task = GoalOf<'order'>['tasks'][number];

/** The place among all tasks that the token fixes, or 0. */
const placeOf = ({ token }: Task, tasks: readonly Task[]): number =>
  token === 'last' ? tasks.length : Number(token) || 0;

/** Whether the tokens put one task before the other, however the rest fall. */
function precedes(first: Task, second: Task, tasks: readonly Task[]): boolean {
  const [early, late] = [placeOf(first, tasks), placeOf(second, tasks)];
  if (first === second) return false;
  if (early > 0 && late > 0) return early < late;
  if (early > 0)
    return tasks.filter((task) => placeOf(task, tasks) > 0 && placeOf(task, tasks) <= early).length === early;
  return late === tasks.length || (arrowsOf(first) > 0 && arrowsOf(first) < arrowsOf(second));
}

/** Judges the order tokens, and tells the tasks' own goals which cards they wait for. */
export function compileOrder({ tasks }: GoalOf<'order'>, taskGoals: readonly CompiledGoal[]): CompiledGoal {
  const cardsOf = (some: readonly Task[]) => CardSet.of(some.map(({ card }) => card));
  const cards = cardsOf(tasks);
  const slots = tasks.map((task) => ({
    card: indexOf(task.card),
    place: placeOf(task, tasks),
    earlier: cardsOf(tasks.filter((other) => precedes(other, task, tasks))),
    later: cardsOf(tasks.filter((other) => precedes(task, other, tasks))),
  }));
  for (const { card, earlier, later } of slots) {
    const goal = taskGoals.find((one) => one.card === card);
    goal?.earlier.copy(earlier);
    goal?.later.copy(later);
  }

  const judge: Judge = (position, goal) => {
    const reached = goal.count + position.trick.shared(cards);
    if (reached > goal.count) {
      for (const { card, place, earlier } of slots) {
        const tooSoon = position.trick.has(card) && (place > reached || position.out.shared(earlier) > 0);
        if (tooSoon || (position.out.has(card) && place > 0 && place <= reached)) return Effect.fails;
      }
    }
    return goal.settle(reached, position.later > 0 ? tasks.length - reached : 0);
  };
  return new CompiledGoal({ kind: 'order', cards, min: tasks.length, judge });
}
