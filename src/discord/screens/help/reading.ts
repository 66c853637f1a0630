import { refuse } from '../../../refusal.ts';
import { briefingLines, counted, type Game, type Plan } from '../../../rules/index.ts';
import type { TableView } from '../../../tables/views.ts';
import type { Reading } from '../../custom-id.ts';
import { titleOf } from '../common.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { roundText } from '../play/academy.ts';
import { trickText } from '../play/seats.ts';
import { goalLines, taskLines } from '../play/tasks.ts';
import { NO_FACES, type Pen, penFor, small } from '../text.ts';
import type { Style } from '../writer.ts';
import { TOPICS, type Topic } from './topics.ts';

const ROUNDS_SHOWN = 30;

export const topicText = ({ title, text }: Topic, game: Game): string =>
  penFor(game, [], NO_FACES).say(`**${title}**\n${text}`);

/** What a mission asks, and the rules that it brings in. `standing` is how the tasks stand at a table. */
export function missionHelp(plan: Plan, pen: Pen, standing: readonly string[] = []): Payload {
  const topics = Object.values(TOPICS).filter((topic) => topic.bearsOn?.(plan));
  const needs = briefingLines(plan).map((line) => `- ${pen.say(line)}.`);
  const parts = [
    lines(`### ${titleOf(plan)}`, ...needs),
    lines(...standing),
    ...topics.map((topic) => topicText(topic, plan.game)),
  ];
  return remark(parts.filter(Boolean).join('\n\n'));
}

/** The answer to one of the board's buttons that change nothing. */
export function reading(table: TableView, what: Reading, style: Style): Payload {
  const pen = penFor(table.game, table.sitters, style.faces);
  if (!table.attempt) return missionHelp(table.lobby.plan, pen);
  const { view, training } = table.attempt;
  if (what === 'mission')
    return missionHelp(view.plan, pen, [...goalLines(view, pen), ...taskLines(view, pen)]);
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
