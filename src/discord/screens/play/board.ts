import { ButtonStyle } from 'discord.js';
import { presentTable } from '../../../presentation/table.ts';
import {
  briefing,
  factsOf,
  lengthOf,
  type PublicView,
  type State,
  trickNumber,
} from '../../../rules/index.ts';
import type { TableView } from '../../../tables/views.ts';
import { accentOf, primary, tableButton, titleOf, voteButtons, voteLine } from '../common.ts';
import { lobby } from '../lobby/lobby.ts';
import { ACCENTS, type Block, container, lines, type Payload, remark, rows } from '../parts.ts';
import { asText, type Pen, penFor, small } from '../text.ts';
import type { BoardView } from '../views.ts';
import { type Style, writerFor } from '../writer.ts';
import { trainingLines } from './academy.ts';
import { debriefButton, endingButtons, endingLine, endingLines } from './ending.ts';
import { statusOf } from './prompt.ts';
import { briefSeatLines, lastTrickLine, poolLine, stacksLine, trickCaption } from './seats.ts';
import { goalLines, taskLines } from './tasks.ts';

type Attempt = NonNullable<TableView['attempt']>;

const NEWS_SHOWN = 3;

export function trickCount(view: PublicView): string | false {
  return view.now.phase === 'tricks' && `Trick ${trickNumber(view)} of ${lengthOf(factsOf(view))}`;
}

export const newsLines = ({ news }: PublicView, pen: Pen): string[] =>
  news.slice(-NEWS_SHOWN).map((item) => small(pen.say(item)));

const attemptNote = ({ view, number }: Attempt): string | false =>
  view.plan.mission !== null && `attempt ${number}`;

function openSeatBlocks(table: TableView): Block[] {
  if (!table.sitters.some(({ kind }) => kind === 'open')) return [];
  const join = tableButton(table, 'Join', { type: 'join' }, { style: ButtonStyle.Success });
  return [
    '🪑 A seat is open. Whoever joins gets its hand and tasks.',
    ...rows([join, tableButton(table, 'Add AI', { type: 'add-ai' })]),
  ];
}

function footer(table: TableView, attempt: Attempt, pen: Pen): Block[] {
  const { view, training } = attempt;
  const { vote, options } = table;
  if (view.ending) return [endingLines(attempt, view.ending, pen), ...rows(endingButtons(table, attempt))];
  return [
    lines(
      statusOf(view, pen),
      table.isAsleep && small('💤 No more reminders until someone presses a button.'),
    ),
    ...rows([
      tableButton(table, 'My hand', { type: 'look' }, primary),
      tableButton(table, 'What does this mission need?', { type: 'read', what: 'mission' }),
      options.allTricks && tableButton(table, 'Past tricks', { type: 'read', what: 'past-tricks' }),
      training &&
        training.rounds.length > 0 &&
        tableButton(table, 'Past rounds', { type: 'read', what: 'past-rounds' }),
    ]),
    ...(vote ? [voteLine(vote, pen), ...rows(voteButtons(table, vote))] : []),
    ...openSeatBlocks(table),
  ];
}

export const CLOSED_BOARD: Payload = remark('This table is closed. Use `/play` to open a new one.');

/** The channel's one message for an attempt. The text says all that the picture does. */
export function board(table: BoardView, style: Style): Payload {
  const { attempt } = table;
  const pen = penFor(table.game, table.sitters, style.faces);
  if (table.closed && !attempt?.view.ending) return CLOSED_BOARD;
  if (!attempt) return lobby(table, writerFor(style, table));
  const { view, training } = attempt;
  const input =
    table.hasPictures &&
    view.deals > 0 &&
    presentTable(attempt, { catalog: style.catalog, names: writerFor(style, table).names });
  const picture = input && { input, alt: input.alt };
  const byline = [
    asText(attempt.crewName),
    attemptNote(attempt),
    trickCount(view),
    table.closed && 'table closed',
  ];
  const tasks = lines(...taskLines(view, pen), ...(view.objectives.length > 0 ? goalLines(view, pen) : []));
  const seats =
    view.deals > 0 &&
    lines(
      ...briefSeatLines(view, pen),
      stacksLine(view, pen),
      poolLine(view, pen),
      view.trick.length > 0 && small(trickCaption(view, pen)),
      view.tricks.length > 0 && !view.ending && lastTrickLine(view, pen),
      ...newsLines(view, pen),
    );
  // Beside a picture, the text is its caption.
  const facts = [training && lines(...trainingLines(training, view, pen)), tasks, seats];
  return container(
    accentOf(table),
    lines(
      `### ${titleOf(view.plan, attempt.number)}`,
      small(byline.filter(Boolean).join(' · ')),
      pen.say(briefing(view.plan)),
    ),
    picture,
    ...facts.map((text) => (text && picture ? small(text) : text)),
    ...footer(table, attempt, pen),
  );
}

/** What is left of a board when the table has moved on: how it ended, and the way to its debrief. */
export function retiredBoard(
  place: Pick<TableView, 'id' | 'board'>,
  { plan, ending }: Pick<State, 'plan' | 'ending'>,
  sitters: readonly { name: string }[],
  style: Style,
): Payload {
  const pen = penFor(plan.game, sitters, style.faces);
  const text = lines(small(titleOf(plan)), ending && endingLine(ending, pen));
  return container(ACCENTS[ending?.outcome ?? 'rest'], text, ...rows([debriefButton(place)]));
}
