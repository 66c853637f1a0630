import { distinct, type Message, message } from '../../message.ts';
import { describeAll } from '../goals/describe.ts';
import type { Token } from '../goals/goal.ts';
import type { Plan, RadioRules, Step, StepOf } from '../plan.ts';

export const tokenSign = (token: Token): string => (token === 'last' ? 'Ω' : token.replaceAll('>', '›'));

function tasksLine({ draw, tasks, tokens, game, goals }: Plan): Message | null {
  if (game === 'academy') return message('briefing-academy');
  if ('difficulty' in draw) return message('briefing-difficulty', { difficulty: draw.difficulty });
  const count = tasks?.length ?? draw.count;
  if (count === 0 && goals.length > 0) return null;
  if (tokens.length === 0) return message('briefing-tasks', { count });
  const counts = { count, tokens: tokens.length };
  if (tokens.includes('>')) return message('briefing-arrows', counts);
  if (tokens.includes('2'))
    return message(tokens.length === count ? 'briefing-all-numbered' : 'briefing-numbered', counts);
  if (!tokens.includes('last')) return message('briefing-first', { count });
  return message(tokens.includes('1') ? 'briefing-first-and-omega' : 'briefing-omega', { count });
}

function namingLine({ to, among }: StepOf<'name'>, { radio }: Plan): Message {
  if (to === 'next-task') return message('briefing-one-by-one');
  if (to === 'chosen') return message(radio.silence ? 'briefing-silence' : 'briefing-choose');
  if (to !== 'all-tasks') return message('briefing-roles');
  if (among === 'willing') return message('briefing-keep-or-give');
  return message(among === 'any' ? 'briefing-agree' : 'briefing-unseen');
}

function stepLine(step: Step, plan: Plan): Message | null {
  switch (step.phase) {
    case 'tokens':
      return message(`briefing-${step.move}`);
    case 'locate':
      return message('briefing-locate', { card: step.card });
    case 'draft':
      return step.commander ? message(`briefing-commander-${step.commander}`) : null;
    case 'volunteer':
      return message(step.places === 1 ? 'briefing-one-volunteer' : 'briefing-two-volunteers');
    case 'claim':
      return plan.steps.some(({ phase }) => phase === 'volunteer') ? null : message('briefing-claim');
    case 'name':
      return namingLine(step, plan);
    default:
      return null;
  }
}

/** How the radio differs from the usual one call each. */
export function radioLines({ marks, from, until, shared }: RadioRules): Message[] {
  if (shared === 0) return [message('briefing-no-radio')];
  return [
    !marks && message('briefing-no-marks'),
    from > 1 && message('briefing-radio-from', { trick: from }),
    until !== undefined && message('briefing-radio-until', { trick: until }),
    shared !== undefined && message('briefing-radio-shared', { count: shared }),
  ].filter((line) => line !== false);
}

/** What a mission asks, worked out from its row so that the two cannot disagree. No line has a full stop. */
export function briefingLines(plan: Plan): Message[] {
  const lines = [
    tasksLine(plan),
    ...plan.steps.map((step) => stepLine(step, plan)),
    ...describeAll(plan.goals),
    plan.twist ? message(`briefing-twist-${plan.twist}`) : null,
    ...radioLines(plan.radio),
  ];
  return distinct(lines.filter((line) => line !== null));
}

/** The lines as one paragraph. */
export function briefing(plan: Plan): Message {
  const sentences = briefingLines(plan).map((line) => message('briefing-sentence', { line }));
  return sentences.reduce((before, next) => message('briefing-paragraph', { before, next }));
}
