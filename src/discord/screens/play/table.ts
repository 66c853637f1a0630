import {
  type GoalPresentation,
  plain,
  presentTable,
  type SeatPresentation,
  type TablePresentation,
  type TableSource,
  type TaskPresentation,
} from '../../../presentation/table.ts';
import type { Seat } from '../../../rules/index.ts';
import { lines, type PendingPicture } from '../parts.ts';
import { asText, small, tokenMark } from '../text.ts';
import type { Writer } from '../writer.ts';

const EMPTY = '▫️';
const STATUS_MARKS = { open: '🎯', met: '✅', failed: '❌' };

type Part = string | false | null | undefined;

const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');
const spaced = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
const escaped = (text: string | null | undefined): Part => text && asText(text);

const isCardTask = ({ card, isFaceDown }: TaskPresentation): boolean => card !== null || isFaceDown;

const cardTask = ({ card, token, status }: TaskPresentation, writer: Writer): string =>
  `${card ? writer.card(card) : '❔'}${token ? `**${tokenMark(token)}**` : ''}${status === 'open' ? '' : STATUS_MARKS[status]}`;

const goalLine = ({ status, text, progress }: GoalPresentation, owner?: Part, more?: Part): string =>
  spaced(STATUS_MARKS[status], owner, dotted(asText(plain(text)), progress && `*${asText(progress)}*`, more));

/** Card tasks share a line for each owner, and the others have one each. */
export function taskLines({ tasks, seats }: TablePresentation, writer: Writer): string[] {
  const offer = { seat: null, name: writer.label('text-table-on-offer') };
  return [...seats, offer].flatMap(({ seat, name }) => {
    const owner = `**${asText(name)}:**`;
    const own = tasks.filter((task) => task.owner === seat);
    const cards = own.filter(isCardTask).map((task) => cardTask(task, writer));
    const worded = own
      .filter((task) => !isCardTask(task))
      .map((task) => {
        const { difficulty } = task;
        return goalLine(
          task,
          owner,
          difficulty !== null && writer.text('text-table-difficulty', { difficulty }),
        );
      });
    return cards.length > 0 ? [spaced(STATUS_MARKS.open, owner, ...cards), ...worded] : worded;
  });
}

/** It starts with the seat's card in the trick on the table. */
function seatLine(seat: SeatPresentation, isPlaying: boolean, writer: Writer): string {
  const { card, calls, levels } = seat;
  const shown = calls.map((call) => spaced(writer.card(call.card), escaped(call.markText)));
  return dotted(
    spaced(
      card ? writer.card(card) : EMPTY,
      `**${asText(seat.name)}**`,
      seat.isCommander && '👑',
      seat.isAwaited && '◀️',
    ),
    escaped(seat.role),
    escaped(seat.said ?? seat.tricksText),
    !isPlaying && levels.length > 0 && writer.text('text-table-levels', { levels }),
    (shown.length > 0 || seat.radio === 'ready' || seat.radio === 'later') && spaced('📡', ...shown),
  );
}

function stacksLine({ stacks }: TablePresentation, writer: Writer): Part {
  const faces = stacks.map(({ top, covers }) => `${top ? writer.card(top) : EMPTY}${covers ? '⁺' : ''}`);
  return stacks.length > 0 && spaced(`**${writer.text('text-table-stacks')}**`, ...faces);
}

function lastTrickLine({ lastTrick, seats }: TablePresentation, writer: Writer): Part {
  const nameOf = (seat: Seat) => escaped(seats.find((one) => one.seat === seat)?.name);
  const plays = lastTrick?.plays.map(({ seat, card }) => spaced(nameOf(seat), writer.card(card))) ?? [];
  return lastTrick && small(dotted(asText(lastTrick.caption), ...plays));
}

export function textTable(table: TablePresentation, writer: Writer): string {
  const { level, trick } = table;
  const notes = dotted(...[...table.notes, table.sharedTokens?.text].map(escaped));
  const paragraphs = [
    lines(
      dotted(`**${asText(table.title)}**`, escaped(table.byline), asText(table.stage)),
      notes && small(notes),
      ...table.goals.map((goal) => goalLine(goal)),
      ...taskLines(table, writer),
      level && dotted(asText(level.text), level.warning && `**${asText(level.warning)}**`),
    ),
    lines(
      ...table.seats.map((seat) => seatLine(seat, table.isPlaying, writer)),
      trick && small(asText(trick.caption)),
      lastTrickLine(table, writer),
      stacksLine(table, writer),
    ),
  ];
  return paragraphs.join('\n\n');
}

export const present = (attempt: TableSource, { style, names }: Writer): TablePresentation =>
  presentTable(attempt, { catalog: style.catalog, names });

/** The table as everybody sees it: the picture, or the same in text. */
export function tableBlock(
  attempt: TableSource,
  hasPictures: boolean,
  writer: Writer,
): PendingPicture | string {
  const table = present(attempt, writer);
  return hasPictures ? { input: table, alt: table.alt } : textTable(table, writer);
}
