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

/** From the most generous to the last resort, each with the height that it must leave for a task's wording. */
const LAYOUTS = [
  { trick: 130, stacks: 86, perTask: 42, isBare: false },
  { trick: 104, stacks: 58, perTask: 27, isBare: false },
  { trick: 104, stacks: 58, perTask: 0, isBare: true },
] as const;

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
  const laidOut = (layout: (typeof LAYOUTS)[number]): Band[] => {
    // Cards still in hand matter least once it is over.
    const showsHands = !(layout.isBare && view.ending);
    return [
      heading(title, stageOf(view)),
      view.ending && verdict(table, view.ending),
      offered.length > 0 && offeredCards(table, offered),
      plates(table),
      isPlaying && trick(table, layout.trick),
      isPlaying && (!view.ending || tricksOnShow(view).last.length > 0) && lastTrick(table),
      cards.length > 0 && ownedCards(table, cards),
      showsHands && tasks.every(({ owner }) => owner !== null) && radio(table),
      game === 'academy' && levels(table),
      showsHands && view.stacks.length > 0 && stacks(table, layout.stacks),
    ].filter((band) => band !== false && band !== null);
  };
  let bands: Band[] = [];
  for (const layout of LAYOUTS) {
    bands = laidOut(layout);
    if (roomBeside(bands) >= listed.length * layout.perTask + 4) break;
  }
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
