import type { Move, SeatView } from '../rules/index.ts';
import { ruleOfThumb } from './rule-of-thumb.ts';

/** `decide` without the search, for when there is no time to think. */
export const quickMove = (view: SeatView): Move | null => ruleOfThumb(view);
