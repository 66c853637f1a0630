import type { Table } from '../../tables/table.ts';
import { playerView, tableView } from '../../tables/views.ts';
import { digest } from '../api.ts';
import type { Payload } from '../screens/parts.ts';
import { board, CLOSED_BOARD } from '../screens/play/board.ts';
import { panel, SEAT_GONE } from '../screens/play/panel.ts';
import type { Style } from '../screens/writer.ts';
import type { Kind, Rendered } from './screen.ts';

/** A table value never changes, so a press's answer and the deliveries after it share their work. */
const renders = new WeakMap<Table, Map<string, Rendered & { style: Style }>>();

function messageFor(table: Table, kind: Kind, userId: string, style: Style): Payload {
  if (kind === 'board') return board(tableView(table), style);
  const view = playerView(table, userId);
  return view ? panel(view, style, kind) : table.closed ? CLOSED_BOARD : SEAT_GONE;
}

/** What a screen should show, short of the board's picture. */
export function render(table: Table, kind: Kind, whose: string, style: Style): Rendered {
  const known = renders.get(table) ?? new Map<string, Rendered & { style: Style }>();
  renders.set(table, known);
  let rendered = known.get(kind + whose);
  if (rendered?.style !== style) {
    const message = messageFor(table, kind, whose, style);
    rendered = { message, fingerprint: digest(message), style };
    known.set(kind + whose, rendered);
  }
  return rendered;
}

/** Names the deal, so that each one brings each player one DM. */
export const editionOf = ({ board, attempt }: Table): string => `${board}/${attempt?.state.deals ?? 0}`;
