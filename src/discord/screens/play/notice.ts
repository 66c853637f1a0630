import { userMention } from 'discord.js';
import type { Wait } from '../../../tables/table.ts';
import type { TableView } from '../../../tables/views.ts';
import { MAX_REMINDERS } from '../../../tables/waits/notices.ts';
import { missionName, primary, tableButton, voteLine } from '../common.ts';
import { lines, type Payload, plain, rows } from '../parts.ts';
import { asText } from '../text.ts';
import type { PanelView } from '../views.ts';
import type { Style } from '../writer.ts';
import { questionRows } from './choices.ts';
import { endingButtons, endingLine } from './ending.ts';
import { cardGroups } from './hand.ts';
import { noteLine } from './note.ts';
import { factsOn, sceneOf, toolButtons, whereLine } from './panel.ts';
import { holdsCards, ownStatusOf } from './prompt.ts';

const MAX_ROWS = 5;
const MAX_CONTENT = 2000;

const OCCASIONS: Record<Wait['about'], string> = {
  turn: 'It’s your turn',
  vote: 'Your crew is voting',
  ending: 'The attempt has ended',
  seat: 'The table waits for an open seat to be filled',
};

/** The first line is all that a push notification shows. Without a wait, it is for a new deal. */
function headline({ attempt }: TableView, wait?: Wait): string {
  const reminder = !wait?.sent ? '' : wait.sent < MAX_REMINDERS ? 'Reminder: ' : 'Last reminder: ';
  const what = attempt
    ? ` (${asText(attempt.crewName)}, ${missionName(attempt.view.plan, attempt.number).toLowerCase()})`
    : '';
  return `${reminder}${wait ? OCCASIONS[wait.about] : 'Your cards are dealt'}${what}.`;
}

/** A DM for someone who is away: the panel as a plain message, so that their phone shows its text. */
export function notice(table: PanelView, style: Style, wait?: Wait): Payload {
  const scene = sceneOf(table, style);
  const first = headline(table, wait);
  if (!scene || !table.attempt) return plain(first, []);
  const { view, pen } = scene;
  if (view.ending) {
    return plain(
      lines(first, endingLine(view.ending, pen), whereLine(scene, 'dm')),
      rows(endingButtons(table, table.attempt)),
    );
  }
  const others = [...questionRows(scene), ...rows(toolButtons(scene, 'dm'))];
  const groups = holdsCards(view) ? cardGroups(scene, { blanks: false }) : [];
  const bySuit = groups.flatMap(rows);
  const cards = bySuit.length + others.length <= MAX_ROWS ? bySuit : rows(groups.flat());
  const note = table.vote ? voteLine(table.vote, pen) : noteLine(scene);
  const text = (facts: string) => lines(first, whereLine(scene, 'dm'), facts, ownStatusOf(view, pen), note);
  const whole = text(lines(...factsOn(scene)));
  return plain(whole.length <= MAX_CONTENT ? whole : text('Press Refresh for your hand and the tasks.'), [
    ...cards,
    ...others,
  ]);
}

/** The notice for someone who takes no DMs. */
export const mention = (table: TableView, wait: Wait): Payload => ({
  ...plain(
    `${userMention(wait.userId)} ${headline(table, wait)}`,
    rows([tableButton(table, 'My hand', { type: 'look' }, primary)]),
  ),
  mention: wait.userId,
});
