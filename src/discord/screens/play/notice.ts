import { userMention } from 'discord.js';
import { titleOf } from '../../../presentation/table.ts';
import type { Wait } from '../../../tables/table.ts';
import type { TableView } from '../../../tables/views.ts';
import { MAX_REMINDERS } from '../../../tables/waits/notices.ts';
import { crewNameOf } from '../common.ts';
import { fitsPlain, type Payload, plain, rows } from '../parts.ts';
import type { PanelView } from '../views.ts';
import { type Style, writerFor } from '../writer.ts';
import { handButton } from './board.ts';
import { playerBlocks, whereLine } from './panel.ts';
import { sceneOf, withoutMenu } from './scene.ts';
import { isAwaited } from './status.ts';
import { tableBlock } from './table.ts';
import { voteBlocks } from './votes.ts';

/** The first line is all that a push notification shows. Without a wait, it is for a new deal. */
function headline(table: TableView, style: Style, wait?: Pick<Wait, 'about' | 'sent'>): string {
  const { text } = writerFor(style, table);
  const about = wait?.about ?? 'deal';
  if (!table.attempt) return text('notice-occasion', { about });
  const { view, number } = table.attempt;
  const crew = crewNameOf(table.attempt, writerFor(style));
  const urgency = !wait?.sent ? 'first' : wait.sent < MAX_REMINDERS ? 'reminder' : 'last';
  return text('notice-headline', { about, urgency, crew, title: titleOf(view.plan, number) });
}

/** A DM for someone who is away: the panel as a plain message, so that their phone shows its text. */
export function notice(table: PanelView, style: Style, wait?: Pick<Wait, 'about' | 'sent'>): Payload {
  const scene = sceneOf(withoutMenu(table), style, 'notice');
  const first = headline(table, style, wait);
  if (!scene) return plain(first);
  const { attempt, view, writer } = scene;
  const top = [first, whereLine(scene)];
  const hand = rows([handButton(table, writer)]);
  if (table.vote?.yetToVote.includes(table.seat) && !isAwaited(view, view.seat))
    return plain(...top, ...voteBlocks(table, writer, table.seat), ...hand);
  const whole = [...top, tableBlock(attempt, table.hasPictures, writer), ...playerBlocks(scene)];
  return fitsPlain(whole) ? plain(...whole) : plain(...top, writer.text('notice-too-long'), ...hand);
}

/** The notice for someone who takes no DMs. */
export const mention = (table: TableView, style: Style, wait: Wait): Payload => ({
  ...plain(
    `${userMention(wait.userId)} ${headline(table, style, wait)}`,
    ...rows([handButton(table, writerFor(style, table))]),
  ),
  mention: wait.userId,
});
