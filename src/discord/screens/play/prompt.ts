import {
  controllerOf,
  distressAsked,
  hasRow,
  isAside,
  leftOf,
  listed,
  type Phrase,
  type PublicView,
  type Question,
  rightOf,
  type Seat,
  type SeatView,
  type StepOf,
  suitName,
  suitOf,
  turnOf,
} from '../../../rules/index.ts';
import type { Pen } from '../text.ts';

const QUESTIONS: Record<Question, Phrase> = {
  health: 'Is your hand good or bad for winning no trick?',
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

const isDummysAlone = ({ awaiting, dummy }: PublicView): boolean => awaiting.every((seat) => seat === dummy);

function readyQuestion(view: PublicView): Phrase {
  const { offer } = view;
  const asked = distressAsked(view);
  if (asked.length > 0) return `Distress signal: shall everyone pass a card to the ${listed(asked, 'or')}?`;
  return offer
    ? `{${offer.seat}} would hand {${offer.task}} to {${offer.target}}. Ready?`
    : 'Ready for trick 1?';
}

/** What is being asked before the first lead. */
function questionOf(view: PublicView): Phrase | null {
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
      return isDummysAlone(view) ? 'Take a task for the dummy.' : 'Take a task.';
    case 'claim':
      return view.tasks.some(({ owner }) => owner === null)
        ? 'Claim the tasks that suit you.'
        : 'Keep the tasks like this?';
    case 'announce':
      return 'Announce a task that you think you can do.';
    case 'predict':
      return `How many tricks will ${isDummysAlone(view) ? 'the dummy' : 'you'} win?`;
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

/** "Left" means little on a phone, so the seat is named. */
function passing({ order, distress, dummy }: SeatView, from: Seat): Phrase {
  const to = (distress === 'left' ? leftOf : rightOf)(order, from);
  return `Pass a ${from === dummy ? 'dummy’s' : 'colour'} card to {${to}}.`;
}

function ownTurn(view: SeatView): Phrase {
  const sending = view.moves.find(({ type }) => type === 'send');
  if (sending) return passing(view, sending.seat);
  if (view.now.phase === 'announce' && view.moves.every(isAside))
    return 'None of your tasks can be the {commander}’s, so another seat must announce.';
  const question = questionOf(view);
  if (question) return question;
  const [lead] = view.trick;
  if (!lead && hasRow(view.holds, view.seat)) return '{Radio} now, or carry on.';
  const whose = turnOf(view) === view.dummy ? 'Dummy’s turn' : 'Your turn';
  if (!lead) return `${whose}: lead a card.`;
  const suit = suitOf(lead.card);
  const mustFollow = view.moves.some((move) => move.type === 'play' && suitOf(move.card) === suit);
  return `${whose}: ${mustFollow ? `follow ${suitName(suit, view.plan.game)}` : 'play any card'}.`;
}

export const isAwaited = (view: PublicView, seat: Seat): boolean =>
  view.awaiting.some((awaited) => controllerOf(view, awaited) === seat);

/** From the ready check on, a player's hand is buttons, and the text around it keeps its height. */
export const holdsCards = (view: PublicView): boolean =>
  view.objectives.length > 0 || ['ready', 'steer', 'distress'].includes(view.now.phase);

const waitingFor = (view: PublicView, names: string): string =>
  `${view.trick.length === 0 && view.holds.length > 0 ? 'Paused' : 'Waiting'} for **${names}**`;

/** Whom the table waits for, and why. */
export function statusOf(view: PublicView, pen: Pen): string {
  const question = questionOf(view);
  if (view.awaiting.length === 0) return pen.say(question ?? '');
  const waiting = waitingFor(view, listed(view.awaiting.map(pen.name)));
  return question ? `${waiting}: *${pen.say(question)}*` : `${waiting}.`;
}

/** The same as one player reads it. Above the cards it keeps to one line. */
export function ownStatusOf(view: SeatView, pen: Pen): string {
  if (isAwaited(view, view.seat)) return `**${pen.say(ownTurn(view))}**`;
  if (!holdsCards(view)) return statusOf(view, pen);
  const { awaiting } = view;
  const names = awaiting.length > 2 ? `${awaiting.length} players` : listed(awaiting.map(pen.shortName));
  return `${waitingFor(view, names)}${names.endsWith('…') ? '' : '.'}`;
}
