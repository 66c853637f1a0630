import type { Role } from '../goals/goal.ts';
import { finale, neverLeads } from '../goals/kinds/plays.ts';
import { balance, staysAhead } from '../goals/kinds/standings.ts';
import { rank, suit } from '../goals/selectors.ts';
import type { Step } from '../plan.ts';
import { fromTrick, type Mission, noMarks, poll } from './mission.ts';

const currents = noMarks;
const free: Step[] = [{ phase: 'claim' }];
const volunteer: Step[] = [{ phase: 'volunteer', places: 1 }];
const keepOrGive = poll('all-tasks', 'all-tasks', 'willing');

/** This table rests on one public source. Missions 14 to 16 and 26 are the untimed versions. */
export const DEEP_SEA: Readonly<Record<number, Mission>> = {
  1: { difficulty: 1 },
  2: { difficulty: 2 },
  3: { difficulty: 3 },
  4: { difficulty: 4 },
  5: { difficulty: 5 },
  6: { difficulty: 5, assign: poll('all-tasks', 'all-tasks', 'any') },
  7: { difficulty: 6 },
  8: { goals: [balance(rank(9))] },
  9: { difficulty: 7, radio: currents },
  10: { difficulty: 4, assign: keepOrGive },
  11: { difficulty: 8, radio: 'rapture' },
  12: { goals: [neverLeads<Role>(null, suit('P', 'R'))] },
  13: { difficulty: 5, assign: keepOrGive },
  14: { difficulty: 6, assign: volunteer, radio: currents },
  15: { difficulty: 6, assign: volunteer, radio: 'rapture' },
  16: { difficulty: 6, assign: volunteer, radio: { shared: 0 } },
  17: { difficulty: 9, assign: free },
  18: { difficulty: 9 },
  19: { difficulty: 9, assign: [{ phase: 'draft', commander: 'hardest' }] },
  20: { difficulty: 10, twist: 'terrain' },
  21: { goals: [balance(rank(1))], twist: 'terrain' },
  22: { difficulty: 11, twist: 'terrain' },
  23: { goals: [staysAhead], radio: fromTrick(2), twist: 'terrain' },
  24: { difficulty: 12, twist: 'terrain' },
  25: { difficulty: 12, assign: [{ phase: 'draft', commander: 'none' }], twist: 'terrain' },
  26: { difficulty: 12, assign: [{ phase: 'volunteer', places: 2 }, ...free], twist: 'terrain' },
  27: { goals: [finale<Role>(null, 'Y5')], twist: 'terrain' },
  28: { difficulty: 14, assign: free },
  29: { difficulty: 15, assign: free },
  30: { difficulty: 16, assign: free },
  31: { difficulty: 17, assign: free },
  32: { fixed: [74, 80, 85, 88] },
};

/** Past the last mission, each is one harder than the one before, and attempts are not counted. */
export const OPEN_END = { mission: 33, difficulty: 18 };

export const openEnd = (mission: number): Mission => ({
  difficulty: OPEN_END.difficulty + mission - OPEN_END.mission,
  assign: free,
});
