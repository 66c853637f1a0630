import type { Limits } from '../limits.ts';
import type { Preference } from '../players/profile.ts';
import type { Random } from '../rules/index.ts';
/** What a decision may draw on, besides its table. */
export interface Context {
  readonly now: number;
  readonly random: Random;
  readonly limits: Limits;
  inventCrewName(language: Preference): string;
}
