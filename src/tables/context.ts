import { randomInt } from 'node:crypto';
import type { Limits } from '../limits.ts';
import type { Random } from '../rules/index.ts';
import type { Queries } from '../store/database/index.ts';

/** What a change to a table may draw on. */
export interface Context {
  readonly now: number;
  readonly random: Random;
  readonly db: Queries;
  readonly limits: Limits;
}

export const trueRandom: Random = (below) => randomInt(below);

/** Short enough for a button's id, and never reused in practice: 36¹² of them. */
export const newId = (): string => Array.from({ length: 12 }, () => randomInt(36).toString(36)).join('');
