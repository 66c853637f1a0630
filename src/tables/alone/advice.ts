import { type Message, message } from '../../message.ts';
import { refuse } from '../../refusal.ts';
import { momentOf, type SeatView, view } from '../../rules/index.ts';
import { mayHaveHelp } from '../play/choices.ts';
import { tagged } from '../play/moves.ts';
import { type Advice, attemptAt, playerAt, seatOf, type Table, withPlayer } from '../table.ts';

/** All that a hint may be worked out from, if the player may have one now. */
export function viewToAdvise(table: Table, userId: string): SeatView {
  const seen = view(attemptAt(table).state, seatOf(table, userId));
  if (!mayHaveHelp(table)) refuse('advice-not-alone');
  return seen.moves.some(({ type }) => type === 'play') ? seen : refuse('advice-not-now');
}

/** The first half of a hint. `moment` is the one that the AI was asked about. */
export function advised(table: Table, userId: string, advice: Advice, moment: string): Table {
  const seen = viewToAdvise(table, userId);
  const isLegal = seen.moves.some((move) => move.type === 'play' && move.card === advice.card);
  if (!isLegal || momentOf(seen, 'play') !== moment) refuse('earlier-trick');
  return withPlayer(tagged(table, 'assisted'), userId, {
    selection: { advice: { ...advice, isCardShown: false } },
  });
}

export function withAdvisedCard(table: Table, userId: string): Table {
  const { advice = refuse('earlier-trick') } = playerAt(table, userId)?.selection ?? {};
  return withPlayer(table, userId, { selection: { advice: { ...advice, isCardShown: true } } });
}

/** The AI's reasons name their card, so the first press gets the same thought without it. */
export function clueTo({ id, args }: Message): Message {
  const seat = Number(args?.seat);
  switch (id) {
    case 'ai-only-card':
    case 'ai-all-alike':
    case 'ai-all-lose':
      return message('advice-clue.no-matter');
    case 'ai-others-lose':
    case 'ai-rival-risks-task':
    case 'ai-rival-risks-mission':
      return message('advice-clue.danger');
    case 'ai-wins-now':
      return message('advice-clue.finish');
    case 'ai-keeps-task-back':
      return message('advice-clue.wait', { seat });
    case 'ai-keeps-needed':
      return message('advice-clue.keep', { seat });
    case 'ai-keeps-trump':
      return message('advice-clue.trump');
    case 'ai-saves-tricks':
      return message('advice-clue.duck');
    case 'ai-draws-out':
    case 'ai-leads-low':
      return message('advice-clue.lead', { seat });
    case 'ai-empties-colour':
      return message('advice-clue.empty', { seat });
    default:
      return Number.isNaN(seat) ? message('advice-clue.odds') : message('advice-clue.task', { seat });
  }
}
