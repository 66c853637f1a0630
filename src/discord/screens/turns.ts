import { channelLink } from 'discord.js';
import { counted } from '../../rules/index.ts';
import type { Table } from '../../tables/table.ts';
import { tableView } from '../../tables/views.ts';
import { waitsFor } from '../../tables/waits.ts';
import { titleOf } from './common.ts';
import { lines, type Message, remark } from './parts.ts';
import { asText, clip, small, timeOf } from './text.ts';

const MAX_LISTED = 18;
const ASKS = { turn: 'your turn', vote: 'your vote', ending: 'ended', seat: 'a seat to fill' };

function tableLine(table: Table): string {
  const { attempt, lobby, channelId, guildId } = tableView(table);
  const title = titleOf(attempt?.view.plan ?? lobby.plan, attempt?.number);
  return `[${title}](${channelLink(channelId, guildId)})${attempt ? ` · ${asText(clip(attempt.crewName, 20))}` : ''}`;
}

/** A person's tables: those that wait for them, longest first, and then the rest. */
export function turns(tables: readonly Table[], userId: string): Message {
  const withWait = tables.map((table) => ({ table, wait: waitsFor(table, userId)[0] }));
  const entries = withWait
    .toSorted((a, b) => (a.wait?.since ?? Infinity) - (b.wait?.since ?? Infinity) || 0)
    .map(({ table, wait }) =>
      wait
        ? `▶️ ${tableLine(table)} · ${ASKS[wait.about]} ${timeOf(wait.since, 'R')}`
        : small(`Not waiting for you: ${tableLine(table)}`),
    );
  const waiting = withWait.filter(({ wait }) => wait).length;
  const heading =
    waiting > 0 ? `### ${counted(waiting, 'table')} waiting for you` : 'No table is waiting for you.';
  const rest = entries.length - MAX_LISTED;
  return remark(lines(heading, ...entries.slice(0, MAX_LISTED), rest > 0 && small(`And ${rest} more.`)));
}
