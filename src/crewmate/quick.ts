import type { Move, SeatView } from '../rules/index.ts';
import { decide } from './decide.ts';

/** `decide` with no search, for when there is no time to think. */
export const quickMove = (view: SeatView): Move | null => decide(view, 0, { effort: 0 });
