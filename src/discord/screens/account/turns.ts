import { channelLink } from 'discord.js';
import { markup } from '../../../message.ts';
import type { Wait } from '../../../tables/table.ts';
import type { TableView } from '../../../tables/views.ts';
import type { Format } from '../../../text/formatter.ts';
import { clip } from '../../../text/names.ts';
import { titleOf } from '../common.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { asText, small, timeOf } from '../text.ts';
import type { Place } from '../views.ts';
import { type Style, writerFor } from '../writer.ts';

const MAX_LISTED = 18;

/** One of a person's tables, and what it waits for from them, if anything. */
export interface Turn {
  readonly table: TableView;
  readonly place: Place;
  readonly wait?: Wait;
}

function tableLine({ attempt, lobby }: TableView, { channelId, guildId }: Place, text: Format): string {
  const title = text(titleOf(attempt?.view.plan ?? lobby.plan, attempt?.number));
  return `[${title}](${channelLink(channelId, guildId)})${attempt?.crewName ? ` · ${asText(clip(attempt.crewName, 20))}` : ''}`;
}

const waitingSince = ({ wait }: Turn): number => wait?.since ?? Number.MAX_SAFE_INTEGER;

/** A person's tables: those that wait for them, longest first, and then the rest. */
export function turnsScreen(turns: readonly Turn[], style: Style): Payload {
  const { text } = writerFor(style);
  const entries = turns
    .toSorted((a, b) => waitingSince(a) - waitingSince(b))
    .map(({ table, place, wait }) =>
      wait
        ? `▶️ ${tableLine(table, place, text)} · ${text('turns-wait', { about: wait.about, since: markup(timeOf(wait.since, 'R')) })}`
        : small(text('turns-not-waiting', { table: markup(tableLine(table, place, text)) })),
    );
  const waiting = turns.filter(({ wait }) => wait).length;
  const heading = waiting > 0 ? `### ${text('turns-waiting', { count: waiting })}` : text('turns-none');
  const rest = entries.length - MAX_LISTED;
  return remark(
    lines(heading, ...entries.slice(0, MAX_LISTED), rest > 0 && small(text('turns-more', { count: rest }))),
  );
}
