/** `crew-bot/crewmate`: the AI seat. All that it is ever given is one seat's view. */
import * as crewmate from '../crewmate/index.ts';
import { reading } from './states.ts';

export type { Options } from '../crewmate/index.ts';

export const decide = reading(crewmate.decide);
export const eagerness = reading(crewmate.eagerness);
export const quickMove = reading(crewmate.quickMove);
