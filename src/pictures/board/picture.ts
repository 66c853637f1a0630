import type { Canvas } from '@napi-rs/canvas';
import { GAME_NAMES } from '../../rules/index.ts';
import { drawnName, drawnTitle } from '../art/font.ts';
import { type Band, drawSheet, encodeSheet, heading, roomBeside } from '../art/sheet.ts';
import type { BoardInput, Picture } from '../picture.ts';
import { seatLabel } from '../words.ts';
import { boardAlt } from './alt.ts';
import { goalDuties, isUnderWay, stageOf, taskDuties, tricksOnShow } from './facts.ts';
import type { Table } from './lanes.ts';
import { levels, plates, radio, stacks } from './seats.ts';
import { offeredCards, ownedCards } from './task-cards.ts';
import { taskList } from './task-list.ts';
import { lastTrick, trick, verdict } from './tricks.ts';

/** With more tasks to spell out than this, the trick's cards give up some of their height. */
const FEW_TASKS = 4;

function bandsOf(table: Table, title: string): Band[] {
  const { view, game } = table;
  const tasks = taskDuties(view);
  const cards = tasks.filter(({ card }) => card);
  const offered = cards.filter(({ owner }) => owner === null);
  const worded = [null, ...view.order].flatMap((seat) =>
    tasks.filter(({ card, owner }) => !card && owner === seat),
  );
  const listed = [...goalDuties(view), ...worded];
  const isPlaying = isUnderWay(view);
  const bands = [
    heading(title, stageOf(view)),
    view.ending && verdict(table, view.ending),
    offered.length > 0 && offeredCards(table, offered),
    plates(table),
    isPlaying && trick(table, listed.length > FEW_TASKS ? 104 : 130),
    isPlaying && (!view.ending || tricksOnShow(view).last.length > 0) && lastTrick(table),
    cards.length > 0 && ownedCards(table, cards),
    (isPlaying || tasks.every(({ owner }) => owner !== null)) && radio(table),
    game === 'academy' && levels(table),
    view.stacks.length > 0 && stacks(table),
  ].filter((band) => band !== false && band !== null);
  return [...bands, ...taskList(table, listed, roomBeside(bands))];
}

export function drawBoard({ view, names, title }: BoardInput): Canvas {
  const { game } = view.plan;
  const drawn = view.order.map((_, seat) => drawnName(names, seat));
  const table: Table = { view, game, seat: (seat) => drawn[seat] ?? seatLabel(seat) };
  return drawSheet(game, bandsOf(table, drawnTitle(title, GAME_NAMES[game])));
}

export const boardPicture = async (input: BoardInput): Promise<Picture> => ({
  name: 'board.webp',
  alt: boardAlt(input),
  data: await encodeSheet(drawBoard(input)),
});
