import type { Card, Play, State } from '../../rules/index.ts';
import { type Budget, type Deadline, deadlineOf, shareOf } from '../deadline.ts';
import { type Draft, winningDraft } from '../drafts/drafts.ts';
import type { Found } from '../playout.ts';
import { playsOf, positionOf } from '../position.ts';
import { winningLine } from '../solve.ts';
import { asDealt, drawsOf, rewound, wasDrafted } from './rewind.ts';
import { lastChance, type TurningPoint } from './turning-point.ts';

/** Every `line` starts at the first lead. */
type Verdict =
  /** The line is the one that was played. */
  | { readonly verdict: 'won'; readonly line: readonly Play[] }
  /** It could be won as drafted. The line follows the real plays up to the turning point (null: could not tell). */
  | {
      readonly verdict: 'winnable';
      readonly turningPoint: TurningPoint | null;
      readonly line: readonly Play[];
    }
  /**
   * As drafted it could not be won; or that could not be told; or the crew gave up before the draft was
   * done. `otherDraft` is one that wins: `false` if there is none, `null` if that could not be told.
   */
  | { readonly verdict: 'unwinnable' | 'unknown' | 'undrafted'; readonly otherDraft: Found<Draft> }
  /** The crew gave up before the deal, or before the Academy's task was chosen. */
  | { readonly verdict: 'no-task' };

export type Debrief = Verdict & {
  /** At the first lead: after any distress signal, before mission 12's draw. */
  readonly hands: State['hands'];
  /** The card that each seat lost in mission 12's draw, which every answer takes as given. */
  readonly draws: readonly Card[];
};

function otherDraftOf(finished: State, deadline: Deadline): Found<Draft> {
  const dealt = asDealt(finished);
  const position = positionOf(rewound(finished, 0), drawsOf(finished));
  return dealt && position && winningDraft(dealt, position, deadline);
}

function verdictOn(finished: State, deadline: Deadline): Verdict {
  const isAcademy = finished.plan.game === 'academy';
  if (finished.ending?.outcome === 'won') return { verdict: 'won', line: playsOf(finished) };
  if (finished.hands.length === 0 || (isAcademy && finished.tasks.length === 0))
    return { verdict: 'no-task' };
  if (!wasDrafted(finished)) return { verdict: 'undrafted', otherDraft: otherDraftOf(finished, deadline) };

  const line = winningLine(rewound(finished, 0), drawsOf(finished), shareOf(deadline, 2));
  if (line) return { verdict: 'winnable', ...lastChance(finished, line, deadline) };
  // The Academy's other tasks are still secret.
  const otherDraft = !isAcademy && otherDraftOf(finished, deadline);
  return { verdict: line === false ? 'unwinnable' : 'unknown', otherDraft };
}

/** "Could we have won that?", for an attempt that has ended. */
export function debrief(finished: State, budget: Budget): Debrief {
  if (!finished.ending) throw new RangeError('There is no debrief until the attempt has ended.');
  const { hands } = rewound(finished, 0);
  return { ...verdictOn(finished, deadlineOf(budget)), hands, draws: drawsOf(finished) };
}
