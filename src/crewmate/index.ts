/** The AI seat. All that it is ever given is one seat's view. */
import type { Move, SeatView } from '../rules/index.ts';
import { quickMove } from './quick.ts';

export { quickMove };

/** One of `view.moves`; `null` only if the seat is not awaited and has nothing to show by radio. */
export const decide = (view: SeatView, _seed: number): Move | null => quickMove(view);
