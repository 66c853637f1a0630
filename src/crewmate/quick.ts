import type { Move, SeatView } from '../rules/index.ts';
import { decide } from './decide.ts';
import type { Options } from './options.ts';

/** `decide` with no search, for when there is no time to think. */
export const quickMove = (view: SeatView, options?: Pick<Options, 'people'>): Move | null =>
  decide(view, 0, { people: options?.people, effort: 0 });
