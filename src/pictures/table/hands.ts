import type { ReplayPresentation } from '../../presentation/replay.ts';
import { type Card, rankOf, SUITS, suitOf } from '../../rules/index.ts';
import { drawSuit, paletteOf } from '../art/card.ts';
import { type Box, fill, grown, INK, middleOf, outline, type Pen, write } from '../art/pen.ts';
import type { Row } from './lanes.ts';

const PITCH = 31;
const SIGN = 28;

function drawRank(pen: Pen, box: Box, card: Card, isPlayed: boolean): void {
  const { paper, ink } = paletteOf(suitOf(card));
  if (!isPlayed) {
    fill(pen, box, 4, INK.paper);
    fill(pen, grown(box, -1), 3, paper);
  }
  const style = { size: 24, bold: !isPlayed, align: 'center', colour: isPlayed ? INK.dim : ink } as const;
  write(pen, String(rankOf(card)), ...middleOf(box), style);
}

/** A line for each suit. A card that has been played leaves its number behind, so the whole hand can still be read. */
export const handsRow = ({ hands, turning, game }: ReplayPresentation): Row => ({
  height: SUITS.length * PITCH + 10,
  draw(pen, { x, y, w }, { seat }) {
    const hand = hands.find((one) => one.seat === seat)?.cards ?? [];
    for (const [line, suit] of SUITS.entries()) {
      const cards = hand.filter(({ card }) => suitOf(card) === suit);
      const step = Math.min(30, (w - SIGN - 4) / cards.length);
      const top = y + 6 + line * PITCH;
      const boxOf = (index: number) => ({ x: x + SIGN + index * step, y: top, w: step - 2, h: PITCH - 3 });
      drawSuit(pen, suit, game, x + SIGN / 2 + 1, top + PITCH / 2 - 1, 16);
      for (const [index, { card, isPlayed }] of cards.entries()) drawRank(pen, boxOf(index), card, isPlayed);
      const better = cards.findIndex(({ card }) => card === turning?.better);
      if (better >= 0) outline(pen, grown(boxOf(better), 3), 7, INK.gold, 5);
    }
  },
});
