import type { Payload } from '../../src/discord/screens/parts.ts';
import { board } from '../../src/discord/screens/play/board.ts';
import { panel } from '../../src/discord/screens/play/panel.ts';
import type { SeenMessage } from '../../src/sandbox/index.ts';
import { type Component, flatten, Kind } from '../../src/sandbox/page/shapes.ts';
import type { Table } from '../../src/tables/table.ts';
import { playerView, tableView } from '../../src/tables/views.ts';
import { style } from '../../test/support/text.ts';
import { spelledOut } from './leaks.ts';

/** A message's texts and controls, whichever emoji stand for the cards. */
const partsOf = (components: readonly unknown[]): string[] =>
  flatten(components as Component[]).flatMap((part) => {
    if (part.type === Kind.text) return spelledOut(part.content);
    return 'custom_id' in part ? `${part.custom_id} ${'disabled' in part && part.disabled === true}` : [];
  });

const isReason = (part: string): boolean => part.includes('⚠️ **');

/** The reason for a refused press may stand in for a panel's note, follow its verdict, or be a part of its own. */
function shows(message: SeenMessage | undefined, wanted: Payload): boolean {
  const [all, wantedParts] = [partsOf(message?.raw.components ?? []), partsOf(wanted.components)];
  const parts = all.length > wantedParts.length ? all.filter((part) => !isReason(part)) : all;
  return (
    parts.length === wantedParts.length &&
    parts.every((part, index) => part === wantedParts[index] || isReason(part))
  );
}

export function showsBoard(message: SeenMessage | undefined, table: Table): boolean {
  const now = message?.now();
  const [file] = now?.files ?? [];
  return shows(now, board(tableView(table), style, file && { ...file, data: file.bytes }));
}

export function showsPanel(message: SeenMessage, table: Table, userId: string): boolean {
  const view = playerView(table, userId);
  return view !== null && shows(message.now(), panel(view, style, message.ephemeral ? 'panel' : 'dm'));
}
