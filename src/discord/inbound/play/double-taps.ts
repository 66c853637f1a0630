import type { MessageComponentInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Press, Request } from '../../custom-id.ts';

/** Nobody sees a new screen, chooses and taps within this long of their last tap. */
const DOUBLE_TAP_MS = 600;

/** What of an interaction tells where a finger came down, and when. */
export interface Tap {
  readonly at: number;
  readonly messageId: string;
  readonly customId: string;
  /** Each row's buttons, from the bottom: a chat grows upward. */
  readonly rows: readonly (readonly { readonly customId?: string; readonly face: string }[])[];
}

interface Part {
  readonly type: number;
  readonly components?: readonly Part[];
  readonly accessory?: Part;
  readonly custom_id?: string;
  readonly label?: string;
  readonly emoji?: { readonly name?: string };
}

/** A button beside a line of text is a row of its own. */
function rowsIn({ components = [], accessory }: Part): Part[][] {
  if (accessory) return [[accessory]];
  return components.some((part) => part.custom_id) ? [[...components]] : components.flatMap(rowsIn);
}

export function tapOf({ createdTimestamp, message, customId }: MessageComponentInteraction): Tap {
  const rows = message.components.flatMap((part) => rowsIn(part.toJSON() as Part));
  const faces = rows.map((row) =>
    row.map(({ custom_id, label, emoji }) => ({ customId: custom_id, face: `${emoji?.name}${label}` })),
  );
  return { at: createdTimestamp, messageId: message.id, customId, rows: faces.reverse() };
}

function spotOf({ rows, customId }: Tap): { row: number; column: number } {
  const columns = rows.map((row) => row.findIndex((button) => button.customId === customId));
  const row = columns.findIndex((column) => column >= 0);
  return { row, column: columns[row] ?? -1 };
}

/**
 * In the same spot, or near it if another button has come there: buttons differ in width. Rows of wide ones wrap,
 * so for a card, where a slip costs most, anywhere is near.
 */
function isUnderFinger(first: Tap, second: Tap, isCard: boolean): boolean {
  const [was, is] = [spotOf(first), spotOf(second)];
  const faceIn = ({ rows }: Tap) => rows[is.row]?.[is.column]?.face;
  const isNew = faceIn(first) !== faceIn(second);
  if (isCard && isNew) return true;
  if (was.row < 0 || was.row !== is.row) return false;
  return was.column === is.column || (isNew && Math.abs(was.column - is.column) === 1);
}

/** Tells the second half of a double tap, which lands on whatever the first has put there, from a tap of its own. */
export class DoubleTaps {
  readonly #latest = new LRUCache<string, Tap>({ max: 5000 });

  isSecondHalf(userId: string, tap: Tap, request: Request | { readonly type: Press['to'] }): boolean {
    const first = this.#latest.get(userId);
    const isQuick = first?.messageId === tap.messageId && tap.at - first.at < DOUBLE_TAP_MS;
    // A repeat of the same button does no harm, but for a card ahead, which it would take back, and for Share.
    const isRepeat = first?.customId === tap.customId;
    const move = request.type === 'move' ? request.move.type : null;
    const isCard = move === 'play' || move === 'ahead' || move === 'send';
    if (
      isQuick &&
      (isRepeat ? move === 'ahead' || request.type === 'share' : isUnderFinger(first, tap, isCard))
    )
      return true;
    // A selected card asks for its second tap.
    this.#latest.set(userId, request.type === 'select' ? undefined : tap);
    return false;
  }
}
