import * as crewmate from '../crewmate/index.ts';
import type { Move, SeatView } from '../rules/index.ts';

interface Question {
  readonly view: SeatView;
  readonly seed: number;
}

export const decide = ({ view, seed }: Question): Move | null => crewmate.decide(view, seed);

export const eagerness = ({ view, seed }: Question): number | null => crewmate.eagerness(view, seed);
