import { Aim, Effect } from './aim.ts';
import type { GoalOf } from './card-aims.ts';
import { CardSet, indexOf } from './card-set.ts';

type Task = GoalOf<'order'>['tasks'][number];

const arrows = ({ token }: Task): number => (token?.startsWith('>') ? token.length : 0);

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
  return late === tasks.length || (arrows(first) > 0 && arrows(first) < arrows(second));
}

/** Judges the order tokens, and tells the tasks' own aims which cards they wait for. */
export function orderAim({ tasks }: GoalOf<'order'>, taskAims: readonly Aim[]): Aim {
  const cardsOf = (some: readonly Task[]) => CardSet.of(some.map(({ card }) => card));
  const cards = cardsOf(tasks);
  const slots = tasks.map((task) => ({
    card: indexOf(task.card),
    place: placeOf(task, tasks),
    earlier: cardsOf(tasks.filter((other) => precedes(other, task, tasks))),
    later: cardsOf(tasks.filter((other) => precedes(task, other, tasks))),
  }));
  for (const { card, earlier, later } of slots) {
    const aim = taskAims.find((one) => one.card === card);
    aim?.earlier.copy(earlier);
    aim?.later.copy(later);
  }

  const weigh: Aim['weigh'] = (world, aim) => {
    const reached = aim.count + world.trick.shared(cards);
    if (reached > aim.count) {
      for (const { card, place, earlier } of slots) {
        const tooSoon = world.trick.has(card) && (place > reached || world.out.shared(earlier) > 0);
        if (tooSoon || (world.out.has(card) && place > 0 && place <= reached)) return Effect.fails;
      }
    }
    return aim.settle(reached, world.later > 0 ? tasks.length - reached : 0);
  };
  return new Aim({ kind: 'order', cards, min: tasks.length, weigh });
}
