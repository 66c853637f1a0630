import type { Table } from '../../tables/table.ts';
import { playerView, tableView } from '../../tables/views.ts';
import { digest } from '../api.ts';
import { board, CLOSED_BOARD } from '../screens/board.ts';
import { panel, SEAT_GONE } from '../screens/panel.ts';
import type { Message } from '../screens/parts.ts';
import type { Faces } from '../screens/text.ts';
import type { Kind, Rendered } from './screen.ts';

/** A table value never changes, so a press's answer and the deliveries after it share their work. */
const renders = new WeakMap<Table, Map<string, Rendered & { faces: Faces }>>();

function messageFor(table: Table, kind: Kind, userId: string, faces: Faces): Message {
  if (kind === 'board') return board(tableView(table), faces);
  const view = playerView(table, userId);
  return view ? panel(view, faces, kind) : table.closed ? CLOSED_BOARD : SEAT_GONE;
}

/** What a screen should show, short of the board's picture. */
export function render(table: Table, kind: Kind, whose: string, faces: Faces): Rendered {
  const known = renders.get(table) ?? new Map<string, Rendered & { faces: Faces }>();
  renders.set(table, known);
  let rendered = known.get(kind + whose);
  if (rendered?.faces !== faces) {
    const message = messageFor(table, kind, whose, faces);
    rendered = { message, fingerprint: digest(message), faces };
    known.set(kind + whose, rendered);
  }
  return rendered;
}

/** Names the deal, so that each one brings each player one DM. */
export const editionOf = ({ board, attempt }: Table): string => `${board}/${attempt?.state.deals ?? 0}`;
