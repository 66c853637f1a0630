/** An exact solver for all three games, with every hand open. Plain JSON in and out, so it can run in a worker. */
export { CardSolver } from './card-solver.ts';
export type { Budget } from './deadline.ts';
export { type Debrief, debrief } from './debrief.ts';
export type { Draft } from './drafts.ts';
export { rewound } from './rewind.ts';
export { type Solution, solve } from './solve.ts';
export { lineThrough, type TurningPoint } from './turning-point.ts';
export { winnableDeal } from './winnable-deal.ts';
