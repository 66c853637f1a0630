import type { Goal, Role, Token } from '../goals/goal.ts';
import type { Candidates, Question, RadioRules, Step, StepOf, Twist } from '../plan.ts';
import type { TaskId } from '../tasks/tasks.ts';

/** One row of a campaign. What it leaves out is as usual: no tasks, a draft, one radio call each. */
export interface Mission {
  readonly tasks?: number;
  readonly difficulty?: number;
  readonly fixed?: readonly TaskId[];
  readonly tokens?: readonly Token[];
  /** What happens between the deal and the ready check. */
  readonly assign?: readonly Step[];
  readonly faceDown?: boolean;
  readonly goals?: readonly Goal<Role>[];
  readonly radio?: Partial<RadioRules> | 'rapture';
  readonly twist?: Twist;
}

export const DRAFT: Step = { phase: 'draft' };
export const noMarks: Partial<RadioRules> = { marks: false };
export const fromTrick = (from: number): Partial<RadioRules> => ({ from });

/** The crew answers a question, then the commander names a seat. */
export const poll = (question: Question, to: StepOf<'name'>['to'], among: Candidates): Step[] => [
  { phase: 'poll', question, among },
  { phase: 'name', to, among },
];
