import { phraseOf } from '../../library/phrases.ts';
import { type Ending, rowsOf, turnOf, winnerOf } from '../../rules/index.ts';
import { drawCard, drawHalo, drawSlot } from '../art/card.ts';
import { icon } from '../art/icons.ts';
import { around, fill, INK, middleOf, tag, write } from '../art/pen.ts';
import { wordsIn, wrapped, writeWords } from '../art/prose.ts';
import { type Band, MARGIN, WIDTH } from '../art/sheet.ts';
import { tricksOnShow } from './facts.ts';
import { lanes, type Table } from './lanes.ts';

export function trick({ view, game }: Table, height: number): Band {
  const { now } = tricksOnShow(view);
  return lanes(view, {
    height,
    label: 'Trick',
    cell(pen, box, seat) {
      const [x, y] = middleOf(box);
      const place = around(x, y - 7, Math.round((height - 34) * 0.76), height - 34);
      const [play] = rowsOf(now, seat);
      const foot = box.y + box.h - 13;
      if (!play) {
        const isNext = !view.ending && seat === turnOf(view);
        drawSlot(pen, place, isNext ? INK.text : INK.faint);
        if (isNext) tag(pen, now.length === 0 ? 'to lead' : 'to play', x, foot, INK.paper);
        else if (rowsOf(view.holds, seat).length > 0 && now.length === 0 && !view.ending)
          tag(pen, 'wait', x, foot, INK.paper);
        return;
      }
      const isWinning = seat === winnerOf(now);
      const words = [
        play === now[0] && 'led',
        isWinning && (now.length < view.order.length ? 'winning' : 'won'),
      ];
      const text = words.filter(Boolean).join(', ');
      if (isWinning) drawHalo(pen, place, INK.gold);
      drawCard(pen, play.card, game, place);
      if (text) tag(pen, text, x, foot, isWinning ? INK.gold : INK.soft);
    },
  });
}

export function lastTrick({ view, game }: Table): Band {
  const { last } = tricksOnShow(view);
  return lanes(view, {
    height: 44,
    label: 'Last',
    cell(pen, box, seat) {
      const [play] = rowsOf(last, seat);
      if (!play) return;
      const [x, y] = middleOf(box);
      const isWinner = seat === winnerOf(last);
      const words = [play === last[0] && 'led', isWinner && 'won'].filter((word) => word !== false);
      const left = x - (words.length > 0 ? 47 : 26);
      drawCard(pen, play.card, game, { x: left, y: y - 17, w: 52, h: 34 });
      for (const [line, word] of words.entries()) {
        const style = word === 'won' ? { colour: INK.gold, bold: true } : { colour: INK.soft };
        write(pen, word, left + 58, y - 1 + (line - (words.length - 1) / 2) * 17, { size: 22, ...style });
      }
    },
  });
}

/** Why it ended. */
export function verdict(table: Table, { outcome, reason }: Ending): Band {
  const isWon = outcome === 'won';
  const style = { size: 25, bold: true, colour: isWon ? INK.dark : INK.text };
  const width = WIDTH - 2 * MARGIN - 66;
  const lines = wrapped(wordsIn(phraseOf(reason), table, style), style, width, 3);
  return {
    height: 26 + 31 * lines.length,
    draw(pen, box) {
      fill(pen, { ...box, h: box.h - 6 }, 10, isWon ? INK.good : '#b3202e');
      icon(pen, isWon ? 'tick' : 'cross', box.x + 28, box.y + box.h / 2 - 3, 30, style.colour);
      for (const [index, line] of lines.entries())
        writeWords(pen, line, box.x + 56, box.y + 25 + 31 * index, { ...style, width, game: table.game });
    },
  };
}
