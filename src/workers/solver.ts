import { randomInt } from 'node:crypto';
import type { Chance, State } from '../rules/index.ts';
import * as solver from '../solver/index.ts';
import { type Findings, findingsOf } from './findings.ts';

const DEBRIEF = { limitMs: 6000 };
const DEAL = { limitMs: 5000 };

export const debrief = (state: State): Findings => findingsOf(state, DEBRIEF);

export const winnableDeal = (state: State): Chance | null =>
  solver.winnableDeal(state, (below) => randomInt(below), DEAL);
