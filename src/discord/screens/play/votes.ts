import { markup } from '../../../message.ts';
import type { Seat } from '../../../rules/index.ts';
import type { TableView } from '../../../tables/views.ts';
import { tableButton } from '../common.ts';
import { type Block, lines, rows } from '../parts.ts';
import { small, timeOf } from '../text.ts';
import type { Writer } from '../writer.ts';
import { danger } from './scene.ts';

/** The open vote, with its answers under it. The board, which has no `reader`, offers both. */
export function voteBlocks(table: TableView, { text, label }: Writer, reader?: Seat): Block[] {
  if (!table.vote) return [];
  const { motion, ayes, nays = [], needed, passesAt, since } = table.vote;
  const [seat = 0] = ayes;
  const target = motion.kind === 'open-seat' ? motion.seat : -1;
  const isReaderIn = (seats: readonly Seat[]) => seats.some((one) => one === reader);
  const refusal = label(reader === seat ? 'motion-withdraw' : 'motion-refuse');
  return [
    lines(
      text('motion-tally', { motion: motion.kind, seat, target, ayes: ayes.length, needed }),
      passesAt !== null && small(text('motion-passes', { time: markup(timeOf(passesAt, 'R')) })),
    ),
    ...rows([
      !isReaderIn([...ayes, target]) &&
        tableButton(table, label('motion-agree'), { type: 'vote', since, agrees: true }, danger),
      !isReaderIn([...nays, target]) && tableButton(table, refusal, { type: 'vote', since, agrees: false }),
    ]),
  ];
}
