import { refuse } from '../../../refusal.ts';
import { counted } from '../../../rules/index.ts';
import type { TableView } from '../../../tables/views.ts';
import type { Reading } from '../../custom-id.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { roundText } from '../play/academy.ts';
import { trickText } from '../play/seats.ts';
import { goalLines, taskLines } from '../play/tasks.ts';
import { penFor, small } from '../text.ts';
import { type Style, writerFor } from '../writer.ts';
import { missionText } from './mission.ts';

const ROUNDS_SHOWN = 30;

/** The answer to one of the board's buttons that change nothing. */
export function reading(table: TableView, what: Reading, style: Style): Payload {
  const pen = penFor(table.game, table.sitters, style.faces);
  if (!table.attempt) return remark(missionText(table.lobby.plan, writerFor(style, table)));
  const { view, training } = table.attempt;
  if (what === 'mission')
    return remark(
      missionText(view.plan, writerFor(style, table), [...goalLines(view, pen), ...taskLines(view, pen)]),
    );
  if (what === 'past-tricks') {
    if (!table.options.allTricks) refuse('past-tricks-hidden');
    const tricks = view.tricks.map(
      (trick, index) => `**${index + 1}** ${pen.shortName(trick[0]?.seat ?? 0)} led ${trickText(trick, pen)}`,
    );
    return remark(lines('### Past tricks', ...tricks, tricks.length === 0 && 'None yet.'));
  }
  const rounds = (training?.rounds ?? []).map(
    (round, index) => `**${index + 1}** ${roundText(round, view.plan.players, pen)}`,
  );
  const earlier = rounds.length - ROUNDS_SHOWN;
  return remark(
    lines(
      '### Past rounds',
      earlier > 0 && small(`After ${counted(earlier, 'earlier round')}:`),
      ...rounds.slice(-ROUNDS_SHOWN),
    ),
  );
}
