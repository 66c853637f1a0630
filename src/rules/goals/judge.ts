import { message } from '../../message.ts';
import type { Facts, Verdict } from './facts.ts';
import type { Goal } from './goal.ts';
import { judgeCapacity, judgeCards, judgeColours, judgeSweep } from './judges/cards.ts';
import { judgeOrder } from './judges/order.ts';
import { judgeFinale, judgeLeads, judgeTrumps } from './judges/plays.ts';
import { judgeBalance, judgeCompare, judgeStayAhead } from './judges/standings.ts';
import { judgeRun, judgeTricks, judgeTurns } from './judges/tricks.ts';
import { failed, metIf } from './judges/verdicts.ts';
import { type Tally, tallyOf } from './tally.ts';

/** The goals that must each hold for this one to. */
export const partsOf = <Who>(goal: Goal<Who>): Goal<Who>[] =>
  goal.type === 'all' ? goal.goals.flatMap(partsOf) : [goal];

const isFailed = ({ status }: Verdict): boolean => status === 'failed';

/**
 * Each part is judged alone, and then again on the assumption that a seat's trick count will hold:
 * a part that fails on that assumption cannot hold together with the count.
 */
function judgeAll(parts: readonly Goal[], tally: Tally): Verdict {
  const verdicts = parts.map((part) => verdictOn(part, tally));
  const failure = verdicts.find(isFailed);
  if (failure) return failure;
  const open = parts.filter((_, index) => verdicts[index]?.status === 'open');
  if (open.length < 2) return metIf(open.length === 0);

  const quotas = new Map(tally.quotas);
  for (const part of open) {
    if (part.type === 'tricks' && part.who !== null && !part.like) quotas.set(part.who, part.count);
  }
  const held = { ...tally, quotas };
  const clash = quotas.size > 0 ? open.map((part) => verdictOn(part, held)).find(isFailed) : undefined;
  return (
    clash ??
    judgeCapacity(
      open.filter((part) => part.type === 'cards'),
      held,
    ) ??
    metIf(false)
  );
}

function judgeAny(goals: readonly Goal[], tally: Tally): Verdict {
  const verdicts = goals.map((goal) => verdictOn(goal, tally));
  if (!verdicts.every(isFailed)) return metIf(verdicts.some(({ status }) => status === 'met'));

  // The way that stayed open longest is the one that the crew was trying.
  const before = { ...tallyOf({ ...tally, tricks: tally.tricks.slice(0, -1) }), quotas: tally.quotas };
  const last = verdicts[goals.findIndex((goal) => !isFailed(verdictOn(goal, before)))] ?? verdicts[0];
  return failed(
    last?.status === 'failed'
      ? message('failed-no-other-way', { reason: last.reason })
      : message('failed-no-way'),
  );
}

/** `judge`, on facts that are already counted up. */
export function verdictOn(goal: Goal, tally: Tally): Verdict {
  switch (goal.type) {
    case 'cards':
      return judgeCards(goal, tally);
    case 'sweep':
      return judgeSweep(goal, tally);
    case 'colours':
      return judgeColours(goal, tally);
    case 'tricks':
      return judgeTricks(goal, tally);
    case 'turns':
      return judgeTurns(goal, tally);
    case 'run':
      return judgeRun(goal, tally);
    case 'compare':
      return judgeCompare(goal, tally);
    case 'never-lead':
      return judgeLeads(goal, tally);
    case 'finale':
      return judgeFinale(goal, tally);
    case 'trumps-win':
      return judgeTrumps(goal, tally);
    case 'balance':
      return judgeBalance(goal, tally);
    case 'stay-ahead':
      return judgeStayAhead(tally);
    case 'order':
      return judgeOrder(goal, tally);
    case 'all':
      return judgeAll(partsOf(goal), tally);
    case 'any':
      return judgeAny(goal.goals, tally);
  }
}

/** Met or failed once no further play could say otherwise, and never open after the last trick. */
export const judge = (goal: Goal, facts: Facts): Verdict => verdictOn(goal, tallyOf(facts));
