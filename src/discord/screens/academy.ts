import {
  failedRounds,
  type HeldTask,
  type Round,
  seatsFor,
  type TrainingView,
  taskText,
} from '../../rules/index.ts';
import { type Pen, small } from './text.ts';

const taskOf = ({ id, level }: Pick<HeldTask, 'id' | 'level'>, players: number, pen: Pen): string =>
  `level ${level}: ${pen.say(taskText(id, seatsFor(players)))}`;

export const roundText = ({ won, task }: Round, players: number, pen: Pen): string =>
  `${won ? '✅' : '❌'} ${task ? `${pen.shortName(task.seat)}, ${taskOf(task, players, pen)}` : 'Given up before a task was chosen'}`;

/** The pile, what is left, and the failures. */
export function trainingLines(training: TrainingView, pen: Pen): string[] {
  const { players, remaining, rounds, discarded } = training;
  const pile = rounds.filter(({ won }) => won);
  const left = Array.from({ length: players }, (_, seat) => {
    const levels = remaining.filter((task) => task.seat === seat).map(({ level }) => level);
    return `${pen.shortName(seat)} ${levels.join(' ') || 'none'}`;
  });
  const stillOwed = remaining.flatMap(({ id, seat, level }) =>
    id === null ? [] : [{ won: false, task: { id, seat, level } }],
  );
  const thrownOut = discarded.map((task) =>
    small(`🗑️ Impossible, so replaced, ${taskOf(task, players, pen)}`),
  );
  return [
    `**Pile: ${pile.length} of ${pile.length + remaining.length}** · failed attempts: ${failedRounds(training)}`,
    `Levels left: ${left.join(' · ')}`,
    ...[...pile, ...stillOwed].map((round) => small(roundText(round, players, pen))),
    ...(rounds.length === 0 ? thrownOut : []),
  ];
}

/** A player's own tasks, which only they may see. */
export const heldLines = (held: readonly HeldTask[], players: number, pen: Pen): string[] =>
  held.map((task) => `🔒 Your ${taskOf(task, players, pen)}`);
