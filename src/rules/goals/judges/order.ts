import type { Card } from '../../cards.ts';
import type { Phrase } from '../../phrase.ts';
import type { Verdict } from '../facts.ts';
import type { Token } from '../goal.ts';
import type { Tally } from '../tally.ts';
import { blank } from '../wording.ts';
import { failed, type GoalOf, metIf } from './verdicts.ts';

type Task = GoalOf<'order'>['tasks'][number];

const PLACES: Partial<Record<Token, string>> = {
  1: 'first',
  2: 'second',
  3: 'third',
  4: 'fourth',
  5: 'fifth',
  last: 'last',
};

const arrows = ({ token }: Task): number => (token?.startsWith('>') ? token.length : 0);

/** The place among all tasks that the token fixes, if it fixes one. */
const placeOf = ({ token }: Task, tasks: number): number | undefined =>
  token === 'last' ? tasks : Number(token) || undefined;

const demand = ({ token }: Task): Phrase => `had to be the ${token && PLACES[token]} task`;

/** What is wrong with winning these tasks in one trick, after `done` others and before those waiting. */
function fault(won: readonly Task[], done: number, waiting: readonly Task[]): Phrase | undefined {
  const reached = done + won.length;
  const tasks = reached + waiting.length;
  const before = (early: Card, late: Card) => `${blank(early)} was won before ${blank(late)}`;
  const overtaken = waiting.find((task) => (placeOf(task, tasks) ?? Infinity) <= reached);
  const early = won.find((task) => (placeOf(task, tasks) ?? 0) > reached);
  const intruder = early ?? won.find((task) => placeOf(task, tasks) === undefined) ?? won[0];
  if (overtaken && intruder) return `${before(intruder.card, overtaken.card)}, which ${demand(overtaken)}`;
  if (early) return `${blank(early.card)} was won too soon: it ${demand(early)}`;
  for (const task of won) {
    const skipped = waiting.find((other) => arrows(other) > 0 && arrows(other) < arrows(task));
    if (skipped) return `${before(task.card, skipped.card)}, but had to come after it`;
  }
  return undefined;
}

export function judgeOrder({ tasks }: GoalOf<'order'>, tally: Tally): Verdict {
  let waiting = tasks;
  for (const trick of tally.tricks) {
    const won = waiting.filter((task) => trick.some(({ card }) => card === task.card));
    if (won.length === 0) continue;
    const done = tasks.length - waiting.length;
    waiting = waiting.filter((task) => !won.includes(task));
    const reason = fault(won, done, waiting);
    if (reason) return failed(reason);
  }
  const [unplayed] = waiting;
  if (unplayed && tally.left === 0) return failed(`${blank(unplayed.card)} was never played`);
  return metIf(!unplayed);
}
