/** `crew-bot/solver`: an exact solver for all three games, with every hand open. */
import * as solver from '../solver/index.ts';
import { reading } from './states.ts';

export type { Budget, Debrief, Draft, Solution, TurningPoint } from '../solver/index.ts';

export const solve = reading(solver.solve);
export const debrief = reading(solver.debrief);
export const winnableDeal = reading(solver.winnableDeal);
