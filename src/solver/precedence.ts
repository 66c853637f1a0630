import { arrowsOf, type Card, type Goal } from '../rules/index.ts';

export type OrderedTasks = Extract<Goal, { type: 'order' }>['tasks'];

export interface Precedence {
  /** The first card must be won no later than the second. */
  readonly pairs: readonly (readonly [Card, Card])[];
  /** Places that pairs cannot express, such as a third task where none is second. Counted from 1. */
  readonly places: readonly { readonly card: Card; readonly place: number }[];
}

/** What the order tokens ask. */
export function precedenceOf(tasks: OrderedTasks): Precedence {
  const numbered = tasks
    .flatMap(({ card, token }) => (Number(token) ? [{ card, place: Number(token) }] : []))
    .sort((a, b) => a.place - b.place);
  const opening = numbered.every(({ place }, index) => place === index + 1) ? numbered : [];
  const stages = tasks.map(({ card, token }) => ({
    card,
    stage: token === 'last' ? Infinity : (opening.find((task) => task.card === card)?.place ?? tasks.length),
    arrows: arrowsOf({ token }),
  }));
  const pairs = stages.flatMap((early) =>
    stages
      .filter((late) => early.stage < late.stage || (early.arrows > 0 && early.arrows < late.arrows))
      .map((late) => [early.card, late.card] as const),
  );
  return { pairs, places: numbered.slice(opening.length) };
}
