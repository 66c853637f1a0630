import type { Step } from '../plan.ts';
import { announce } from './announce.ts';
import { claim } from './claim.ts';
import { deal } from './deal.ts';
import { draft } from './draft.ts';
import { locate, name, poll } from './naming.ts';
import { draw, predict, replace } from './owed.ts';
import type { Phase } from './phase.ts';
import { distress, ready, steer } from './ready.ts';
import { tokens } from './tokens.ts';
import { tricks } from './tricks.ts';
import { volunteer } from './volunteer.ts';

const over: Phase = {};
const PLAIN = { deal, claim, announce, ready, steer, distress, tricks, replace, predict, draw, over };

export function phaseFor(step: Step): Phase {
  switch (step.phase) {
    case 'tokens':
      return tokens(step);
    case 'locate':
      return locate(step);
    case 'poll':
      return poll(step);
    case 'name':
      return name(step);
    case 'draft':
      return draft(step);
    case 'volunteer':
      return volunteer(step);
    default:
      return PLAIN[step.phase];
  }
}
