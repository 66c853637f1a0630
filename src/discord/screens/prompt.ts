import {
  controllerOf,
  distressAsked,
  hasRow,
  listed,
  type Phrase,
  type PublicView,
  type Question,
  type Seat,
  type StepOf,
  suitName,
  suitOf,
  turnOf,
} from '../../rules/index.ts';
import type { Pen } from './text.ts';

const QUESTIONS: Record<Question, Phrase> = {
  health: 'How good is your hand for winning no trick?',
  role: 'Which tricks would suit you: the first four, the middle ones or the last?',
  duty: 'Could you be the chosen seat?',
  'all-tasks': 'Will you take all the tasks?',
  'next-task': 'Will you take the task that is on offer?',
};

const NAMINGS: Record<StepOf<'name'>['to'], Phrase> = {
  chosen: 'names the chosen seat',
  first: 'names the seat for the first four tricks',
  last: 'names the seat for the last trick',
  'all-tasks': 'names the seat that takes all the tasks',
  'next-task': 'names the seat that takes the task on offer',
};

function readyQuestion(view: PublicView): Phrase {
  const { offer } = view;
  const asked = distressAsked(view);
  if (asked.length > 0) return `Distress signal: shall everyone pass a card to the ${listed(asked, 'or')}?`;
  return offer
    ? `{${offer.seat}} would hand {${offer.task}} to {${offer.target}}. Ready?`
    : 'Ready for trick 1?';
}

/** What is being asked before the first lead. */
export function questionOf(view: PublicView): Phrase | null {
  const { now } = view;
  switch (now.phase) {
    case 'deal':
      return 'Shuffling until a deal is proved winnable…';
    case 'tokens':
      return `The {commander} may ${now.move === 'swap' ? 'swap two tokens' : 'move a token'}.`;
    case 'poll':
      return QUESTIONS[now.question];
    case 'volunteer':
      return now.places === 1 ? QUESTIONS['all-tasks'] : 'Will you be one of the two who share the tasks?';
    case 'name':
      return `The {commander} ${view.radio.silence ? 'names the player who has no {radio}' : NAMINGS[now.to]}.`;
    case 'draft':
      return view.dummy !== null && view.awaiting.includes(view.dummy)
        ? 'Take a task for the dummy.'
        : 'Take a task.';
    case 'claim':
      return view.tasks.some(({ owner }) => owner === null)
        ? 'Claim the tasks that suit you.'
        : 'Keep the tasks like this?';
    case 'announce':
      return 'Announce a task that you think you can do.';
    case 'predict':
      return 'How many tricks will you win?';
    case 'ready':
      return readyQuestion(view);
    case 'steer':
      return 'Left or right? The {commander} decides.';
    case 'distress':
      return `Pass a colour card to the ${view.distress}.`;
    default:
      return null;
  }
}

function ownTurn(view: PublicView, seat: Seat): Phrase {
  const [lead] = view.trick;
  if (!lead && hasRow(view.holds, seat)) return '{Radio} now, or carry on.';
  const whose = turnOf(view) === view.dummy ? 'Dummy’s turn' : 'Your turn';
  return lead
    ? `${whose}: ${suitName(suitOf(lead.card), view.plan.game)} was led.`
    : `${whose}: lead a card.`;
}

export const isAwaited = (view: PublicView, seat: Seat): boolean =>
  view.awaiting.some((awaited) => controllerOf(view, awaited) === seat);

/** Whom the table waits for and why: as the channel reads it, or as one seat does. */
export function statusOf(view: PublicView, pen: Pen, seat?: Seat): string {
  const question = questionOf(view);
  if (seat !== undefined && isAwaited(view, seat)) return `**${pen.say(question ?? ownTurn(view, seat))}**`;
  if (view.awaiting.length === 0) return pen.say(question ?? '');
  // A panel's status keeps to one line while cards are in play.
  const isCramped = seat !== undefined && !question;
  const names =
    isCramped && view.awaiting.length > 1
      ? `${view.awaiting.length} players`
      : listed(view.awaiting.map(isCramped ? pen.shortName : pen.name));
  const waiting = `${view.trick.length === 0 && view.holds.length > 0 ? 'Paused' : 'Waiting'} for **${names}**`;
  return question ? `${waiting}: *${pen.say(question)}*` : `${waiting}.`;
}
