import { type Card, CHALLENGE_DECK, DECK } from './cards.ts';
import type { Game } from './game.ts';
import type { Goal, Role, Token } from './goals/goal.ts';
import type { TaskId } from './tasks/tasks.ts';

export const QUESTIONS = {
  health: ['good', 'bad'],
  role: ['first', 'middle', 'last'],
  duty: ['yes', 'no'],
  'all-tasks': ['yes', 'no'],
  'next-task': ['yes', 'no'],
} as const;
export type Question = keyof typeof QUESTIONS;
export type Answer = (typeof QUESTIONS)[Question][number];

/** Whom the commander may name. `even` keeps the task counts level; `willing` is a yes, or the commander. */
export type Candidates = 'any' | 'other' | 'other-player' | 'even' | 'willing';

/** One stretch of an attempt. A mission is a list of these, each run by the phase of that name. */
export type Step =
  | { readonly phase: 'deal' }
  | { readonly phase: 'tokens'; readonly move: 'swap' | 'shift' }
  | { readonly phase: 'locate'; readonly card: Card }
  | { readonly phase: 'poll'; readonly question: Question; readonly among: Candidates }
  | {
      readonly phase: 'name';
      readonly to: 'chosen' | 'first' | 'last' | 'all-tasks' | 'next-task';
      readonly among: Candidates;
    }
  | { readonly phase: 'draft'; readonly commander?: 'hardest' | 'none' }
  | { readonly phase: 'volunteer'; readonly places: 1 | 2 }
  | { readonly phase: 'claim' }
  | { readonly phase: 'announce' }
  | { readonly phase: 'ready' }
  | { readonly phase: 'steer' }
  | { readonly phase: 'distress' }
  | { readonly phase: 'tricks' }
  // These are in no mission's list: they cut in when they are owed.
  | { readonly phase: 'replace' }
  | { readonly phase: 'predict' }
  | { readonly phase: 'draw' }
  | { readonly phase: 'over' };

export type PhaseName = Step['phase'];
export type StepOf<Name extends PhaseName> = Extract<Step, { phase: Name }>;

export interface RadioRules {
  /** False in a dead zone or currents. */
  readonly marks: boolean;
  /** The first and last trick before which a card may be shown. */
  readonly from: number;
  readonly until?: number;
  /** How many tokens the crew shares. Without it, each player has one. */
  readonly shared?: number;
  /** The chosen seat has no radio. */
  readonly silence?: boolean;
}

export const USUAL_RADIO: RadioRules = { marks: true, from: 1 };

export type Sharing = 'draft' | 'draft-hardest-first' | 'draft-without-commander' | 'free' | 'one' | 'two';

/** The rules of one attempt. It is frozen into the state, so a corrected table cannot spoil a stored game. */
export interface Plan {
  readonly game: Game;
  /** `null` in the Academy and in a one-off game. */
  readonly mission: number | null;
  readonly players: number;
  readonly challenge: boolean;
  /** Fewer cards than the game's, for a lesson. */
  readonly deck?: readonly Card[];
  /** Planet Nine draws `count` task cards; Deep Sea draws up to `difficulty`. */
  readonly draw: { readonly count: number } | { readonly difficulty: number };
  /** Tasks to use instead of drawing. */
  readonly tasks?: readonly TaskId[];
  readonly tokens: readonly Token[];
  readonly faceDown: boolean;
  readonly steps: readonly Step[];
  readonly goals: readonly Goal<Role>[];
  readonly radio: RadioRules;
  readonly distress: boolean;
  readonly handOver: boolean;
  readonly twist?: Twist;
}

export type Twist =
  /** After trick 1, every seat draws a card from the seat on its right. */
  | 'draw'
  /** The task with the `last` token must be won in the last trick. */
  | 'last-in-last-trick'
  /** A card drawn before the deal sets the radio rules. */
  | 'terrain';

export const deckOf = (plan: Pick<Plan, 'challenge' | 'deck'>): readonly Card[] =>
  plan.deck ?? (plan.challenge ? CHALLENGE_DECK : DECK);

/** How the tasks can end up shared, which decides whether two of them contradict each other. */
export function sharingOf({ steps }: Plan): Sharing {
  for (const step of steps) {
    if (step.phase === 'volunteer') return step.places === 1 ? 'one' : 'two';
    if (step.phase === 'name') return 'one';
    if (step.phase === 'claim') return 'free';
    if (step.phase === 'draft' && step.commander === 'hardest') return 'draft-hardest-first';
    if (step.phase === 'draft' && step.commander === 'none') return 'draft-without-commander';
  }
  return 'draft';
}
