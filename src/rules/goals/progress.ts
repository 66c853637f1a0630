import { distinct, type Message, type MessageId, message } from '../../message.ts';
import type { Facts } from './facts.ts';
import type { Goal } from './goal.ts';
import { GOAL_RULES } from './kinds/index.ts';
import { tallyOf } from './tally.ts';

/** How far the goal has got, in a few words; null where its status says it all. */
export function progress(goal: Goal, facts: Facts): Message | null {
  const all = distinct(GOAL_RULES.progress(goal, tallyOf(facts)));
  return all.length > 1 ? message('progress-several', { notes: all }) : (all[0] ?? null);
}

/** The same in figures alone, such as "2/5". */
export function shortProgress({ id, args }: Message): Message {
  const notes = id === 'progress-several' && (args?.notes as readonly Message[]);
  return notes
    ? message('progress-several', { notes: notes.map(shortProgress) })
    : { id: `${id}.short` as MessageId, args };
}
