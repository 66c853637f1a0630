import { channelLink } from 'discord.js';
import { markup } from '../../../message.ts';
import type { Engagement, TableView } from '../../../tables/views.ts';
import { clip } from '../../../text/names.ts';
import { titleOf } from '../common.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { asText, small, timeOf } from '../text.ts';
import { type Style, writerFor } from '../writer.ts';

const MAX_LISTED = 18;

function tableLine({ attempt, lobby, channelId, guildId }: TableView): string {
  const title = titleOf(attempt?.view.plan ?? lobby.plan, attempt?.number);
  return `[${title}](${channelLink(channelId, guildId)})${attempt ? ` · ${asText(clip(attempt.crewName, 20))}` : ''}`;
}

const waitingSince = ({ wait }: Engagement): number => wait?.since ?? Number.MAX_SAFE_INTEGER;

/** A person's tables: those that wait for them, longest first, and then the rest. */
export function turnsScreen(engagements: readonly Engagement[], style: Style): Payload {
  const { text } = writerFor(style);
  const entries = engagements
    .toSorted((a, b) => waitingSince(a) - waitingSince(b))
    .map(({ table, wait }) =>
      wait
        ? `▶️ ${tableLine(table)} · ${text('turns-wait', { about: wait.about, since: markup(timeOf(wait.since, 'R')) })}`
        : small(text('turns-not-waiting', { table: markup(tableLine(table)) })),
    );
  const waiting = engagements.filter(({ wait }) => wait).length;
  const heading = waiting > 0 ? `### ${text('turns-waiting', { count: waiting })}` : text('turns-none');
  const rest = entries.length - MAX_LISTED;
  return remark(
    lines(heading, ...entries.slice(0, MAX_LISTED), rest > 0 && small(text('turns-more', { count: rest }))),
  );
}
