import { type Message, message } from '../../../message.ts';
import type { Turning } from '../../../presentation/replay.ts';
import type { Play, Seat, State } from '../../../rules/index.ts';
import type { Draft } from '../../../solver/index.ts';
import type { Findings } from '../../../workers/findings.ts';

export const otherDraftOf = (findings: Findings | null): Draft | null =>
  (findings && 'otherDraft' in findings && findings.otherDraft) || null;

/** A way to win that the crew did not find. */
export const winningLineOf = (findings: Findings | null): readonly Play[] | undefined =>
  findings?.verdict === 'winnable' ? findings.line : otherDraftOf(findings)?.line;

/** Of the cards that would have kept the attempt alive, the one named is the one that the winning line plays. */
export function turningOf(findings: Findings | null): (Turning & { at: number; seat: Seat }) | null {
  if (findings?.verdict !== 'winnable' || !findings.turningPoint) return null;
  const { at, seat, played } = findings.turningPoint;
  const better = findings.line[at]?.card;
  return played && better ? { at, seat, played, better } : null;
}

function whereItTurned(findings: Findings & { verdict: 'winnable' }, seats: number): Message {
  if (!findings.turningPoint) return message('debrief-turning-unknown');
  const trick = Math.floor(findings.turningPoint.at / seats) + 1;
  const turning = turningOf(findings);
  return turning
    ? message('debrief-turning', { ...turning, trick })
    : message('debrief-turning-gave-up', { trick });
}

function otherChoices(otherDraft: Draft | false | null): Message {
  if (otherDraft === null) return message('debrief-other-draft-unknown');
  return message(otherDraft ? 'debrief-other-draft' : 'debrief-no-other-draft');
}

/** "Could we have won that?" in a few sentences, and in small print how far to trust them. */
export function verdictOf(state: State, findings: Findings | null): { verdict: Message[]; aside?: Message } {
  if (state.ending?.outcome === 'won' || findings?.verdict === 'won')
    return { verdict: [message('debrief-won')] };
  if (!findings) return { verdict: [message('debrief-busy')] };
  if (findings.verdict === 'no-task') return { verdict: [message('debrief-no-task')] };
  const caveat = message('debrief-caveat');
  if (findings.verdict === 'winnable') {
    const verdict = [message('debrief-winnable'), whereItTurned(findings, state.order.length)];
    const { review } = findings;
    if (!review) return { verdict, aside: caveat };
    return { verdict: [...verdict, message(`debrief-${review.verdict}`)], aside: review.reason };
  }
  const asDrafted = message(`debrief-${findings.verdict}`);
  // The Academy's other tasks are secret, so no other choice is tried.
  if (state.plan.game === 'academy') return { verdict: [asDrafted] };
  return {
    verdict: [asDrafted, otherChoices(findings.otherDraft)],
    ...(findings.otherDraft && { aside: caveat }),
  };
}
