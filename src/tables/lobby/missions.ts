import { LAST_MISSION, type Plan } from '../../rules/index.ts';
import type { Attempt } from '../table.ts';

/** Whether winning this attempt leaves no mission to go on to. */
export const isLastMission = ({ game, mission }: Plan): boolean =>
  game !== 'academy' && mission === LAST_MISSION[game];

/** The mission after this one, or this one again. */
export function missionAfter({ state: { plan, ending } }: Attempt): number | null {
  const movesOn = ending?.outcome === 'won' && !isLastMission(plan);
  return plan.mission === null ? null : plan.mission + (movesOn ? 1 : 0);
}
