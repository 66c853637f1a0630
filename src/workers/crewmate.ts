import { decide } from '../crewmate/index.ts';
import type { Move, SeatView } from '../rules/index.ts';

export default ({ view, seed }: { view: SeatView; seed: number }): Move | null => decide(view, seed);
