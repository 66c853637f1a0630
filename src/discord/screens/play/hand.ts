import type { ButtonBuilder } from '@discordjs/builders';
import { type Card, type Move, rankOf, type Seat, type SeatView } from '../../../rules/index.ts';
import { selectedCard } from '../../../tables/play/selection.ts';
import type { Request } from '../../custom-id.ts';
import { primary, tableButton } from '../common.ts';
import { deadButton, type Row, rows } from '../parts.ts';
import { type Face, moveRequest, movesOf, type Scene, success } from './scene.ts';

const DOT = '▪️';
/** As wide as a digit, so that a blank is as wide as the card that was there. */
const FIGURE_DASH = '\u2012';
const DUMMY_ROW = 4;
const HAND_ROW = 5;
const HAND_ROWS = 3;
const MARKS_IN_ROW = 2;

function marksOn(view: SeatView, card: Card): string[] {
  const has = (plays: readonly { card: Card }[]) => plays.some((play) => play.card === card);
  return [
    view.tasks.some(({ id }) => id === card) && '🎯',
    (has(view.calls) || has(view.armed)) && '📡',
    [...view.exchanges, ...view.dummyExchanges].some(({ got }) => got === card) && '🆕',
  ].filter((mark) => mark !== false);
}

const blank = (id: string, marks = 0): ButtonBuilder =>
  deadButton(id, FIGURE_DASH + DOT.repeat(marks), { name: DOT });

/** The cards in a line of text, for when the buttons are something else. */
export const handText = ({ view, writer }: Scene): string =>
  view.hand.map((card) => writer.card(card) + marksOn(view, card).join('')).join(' ');

export const handHeading = (scene: Scene): string => `### ✋ ${handText(scene)}`;

/** The card buttons are the dummy's on its turn, and otherwise the player's own. */
export const actingSeat = (scene: Scene): Seat => movesOf(scene, 'play', 'send')[0]?.seat ?? scene.view.seat;

/**
 * What a tap on the card asks for, and how the card looks. Only on a player's turn is a card greyed. While they
 * wait, one that can do nothing names no move, so that it cannot become one if the table moves on meanwhile.
 */
function tapOn(scene: Scene, card: Card): { request: Request } & Partial<Face> {
  const { view, table } = scene;
  if (view.ahead.some((play) => play.card === card))
    return { request: moveRequest(scene, { type: 'take-back', seat: view.seat }), ...primary };
  const due = movesOf(scene, 'play', 'send');
  const offered = due.length > 0 ? due : movesOf(scene, 'ahead');
  const [kind] = offered;
  if (!kind) {
    const isLeaving = view.sending.some((play) => play.card === card);
    return { request: { type: 'tap', card }, ...(isLeaving && primary) };
  }
  const move: Move = { type: kind.type, seat: kind.seat, card };
  if (card === selectedCard(view, table)) return { request: moveRequest(scene, move), ...success };
  const isLegal = offered.some((one) => one.seat === kind.seat && one.card === card);
  return {
    request: moveRequest(scene, move, table.selectThenPlay ? 'select' : 'move'),
    disabled: !isLegal && kind.type !== 'ahead',
  };
}

function cardButton(scene: Scene, card: Card): ButtonBuilder {
  const { request, ...look } = tapOn(scene, card);
  const label = rankOf(card) + marksOn(scene.view, card).join('');
  return tableButton(scene.table, label, request, { emoji: scene.writer.emoji(card), ...look });
}

/** Five to a row, or four where marks would make five too wide for a phone. A radio's mark comes in play, so it moves nothing. */
function slotRows(view: SeatView): Card[][] {
  const lasting = (cards: readonly Card[]) =>
    cards.flatMap((card) => marksOn(view, card)).filter((mark) => mark !== '📡');
  const laid: Card[][] = [];
  for (const rest = [...view.slots]; rest.length > 0; ) {
    const isTooWide = lasting(rest.slice(0, HAND_ROW)).length > MARKS_IN_ROW;
    const isRoomBelow = rest.length - (HAND_ROW - 1) <= (HAND_ROWS - laid.length - 1) * HAND_ROW;
    laid.push(rest.splice(0, isTooWide && isRoomBelow ? HAND_ROW - 1 : HAND_ROW));
  }
  return laid;
}

/** In suit order. A played card leaves a blank, so that no other card moves. */
export function handRows(scene: Scene): Row[] {
  const { view } = scene;
  if (actingSeat(scene) === view.dummy) {
    const stacks = view.stacks.map(({ top }, stack) => (top ? cardButton(scene, top) : blank(`${stack}`)));
    return rows(stacks, DUMMY_ROW);
  }
  const slot = (card: Card) =>
    view.hand.includes(card) ? cardButton(scene, card) : blank(card, marksOn(view, card).length);
  return slotRows(view).flatMap((cards) => rows(cards.map(slot)));
}
