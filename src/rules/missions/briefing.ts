import { describeAll } from '../goals/describe.ts';
import type { Token } from '../goals/goal.ts';
import { counted, listed, type Phrase } from '../phrase.ts';
import type { Plan, RadioRules, Step, Twist } from '../plan.ts';

export const tokenSign = (token: Token): string => (token === 'last' ? 'Ω' : token.replaceAll('>', '›'));

const TWISTS: Record<Twist, Phrase> = {
  draw: 'After trick 1, everyone draws a card from the seat on their right',
  'last-in-last-trick': 'The Ω task must be won in the last trick',
  terrain: 'The terrain sets the {radio} rules',
};

function tokensClause(tokens: readonly Token[], tasks: number): Phrase {
  if (tokens.length === 0) return '';
  if (tokens.includes('>')) return `, ${tokens.length} of them in the order of their arrows`;
  if (tokens.includes('2')) {
    const which = tokens.length === tasks ? '' : `, the first ${tokens.length}`;
    return `${which} in the order of their numbers`;
  }
  const places = tokens.map(
    (token) => `the one marked ${tokenSign(token)} ${token === '1' ? 'first' : 'last'}`,
  );
  return `, with ${listed(places)}`;
}

function tasksLine({ draw, tasks, tokens, game, goals }: Plan): Phrase | null {
  if (game === 'academy') return 'Complete one task, with exactly as many tricks as its level';
  if ('difficulty' in draw) return `Complete tasks with a total difficulty of ${draw.difficulty}`;
  const count = tasks?.length ?? draw.count;
  if (count === 0 && goals.length > 0) return null;
  return `Complete ${counted(count, 'task')}${tokensClause(tokens, count)}`;
}

function stepLine(step: Step, plan: Plan): Phrase | null {
  switch (step.phase) {
    case 'tokens':
      return `The {commander} may ${step.move === 'swap' ? 'swap two tokens' : 'move one token to a task without one'}`;
    case 'locate':
      return `The seat to the left of whoever is dealt {${step.card}} is chosen`;
    case 'draft':
      if (!step.commander) return null;
      return `The {commander} takes ${step.commander === 'none' ? 'no task' : 'the hardest task first'}`;
    case 'volunteer':
      return step.places === 1 ? 'One volunteer takes them all' : 'Two volunteers share them';
    case 'claim':
      return plan.steps.some(({ phase }) => phase === 'volunteer') ? null : 'Share them as you like';
    case 'name':
      if (step.to === 'next-task') return 'The {commander} hands them out one by one';
      if (step.to === 'chosen')
        return `The {commander} chooses ${plan.radio.silence ? 'a player to have no {radio}' : 'another seat'}`;
      if (step.to !== 'all-tasks') return 'The {commander} gives out two roles';
      if (step.among === 'willing')
        return 'The {commander} keeps them all, or gives them all to a willing seat; if given, {radio} works only before trick 1';
      return step.among === 'any'
        ? 'The crew agrees on one seat to take them all'
        : 'The {commander} gives them all, unseen, to another seat';
    default:
      return null;
  }
}

/** How the radio differs from the usual one call each. */
export function radioLines({ marks, from, until, shared }: RadioRules): Phrase[] {
  if (shared === 0) return ['No {radio}'];
  return [
    !marks && 'The {radio} shows a card, but not whether it is highest, lowest or only',
    from > 1 && `No {radio} until just before trick ${from}`,
    until !== undefined && `{Radio} only before trick ${until}`,
    shared !== undefined && `The crew shares ${counted(shared, '{radio} token')}`,
  ].filter((line) => line !== false);
}

/** What a mission asks, worked out from its row so that the two cannot disagree. No line has a full stop. */
export function briefingLines(plan: Plan): Phrase[] {
  const lines = [
    tasksLine(plan),
    ...plan.steps.map((step) => stepLine(step, plan)),
    ...describeAll(plan.goals),
    plan.twist ? TWISTS[plan.twist] : null,
    ...radioLines(plan.radio),
  ];
  return [...new Set(lines)].filter((line) => line !== null);
}

export const briefing = (plan: Plan): Phrase => `${briefingLines(plan).join('. ')}.`;
