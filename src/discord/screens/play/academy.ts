import {
  failedRounds,
  type HeldTask,
  type PublicView,
  type Round,
  seatsFor,
  type TrainingView,
  taskText,
} from '../../../rules/index.ts';
import { type Pen, small } from '../text.ts';

const PILE_SHOWN = 3;

const taskOf = ({ id, level }: Pick<HeldTask, 'id' | 'level'>, players: number, pen: Pen): string =>
  `level ${level}: ${pen.say(taskText(id, seatsFor(players)))}`;

export const roundText = ({ won, task }: Round, players: number, pen: Pen): string =>
  `${won ? '✅' : '❌'} ${task ? `${pen.shortName(task.seat)}, ${taskOf(task, players, pen)}` : 'Given up before a task was chosen'}`;

/** The top of the pile, what is left, and the failures. The lists give way to the cards at the first lead. */
export function trainingLines(training: TrainingView, view: PublicView, pen: Pen): string[] {
  const { players, remaining, rounds, discarded } = training;
  const pile = rounds.filter(({ won }) => won);
  const left = Array.from({ length: players }, (_, seat) => {
    const levels = remaining.filter((task) => task.seat === seat).map(({ level }) => level);
    return `${pen.shortName(seat)} ${levels.join(' ') || 'none'}`;
  });
  const stillOwed = remaining.flatMap(({ id, seat, level }) =>
    id === null ? [] : [{ won: false, task: { id, seat, level } }],
  );
  const thrownOut = discarded.map(({ id }) => pen.say(taskText(id, seatsFor(players))));
  const lists = [
    ...[...pile.slice(-PILE_SHOWN), ...stillOwed].map((round) => roundText(round, players, pen)),
    ...(rounds.length === 0 && thrownOut.length > 0
      ? [`🗑️ Impossible at their level, so replaced: ${thrownOut.join(' · ')}`]
      : []),
  ];
  return [
    `**Pile: ${pile.length} of ${pile.length + remaining.length}** · failed attempts: ${failedRounds(training)}`,
    `Levels left: ${left.join(' · ')}`,
    ...(view.objectives.length === 0 || view.ending ? lists.map(small) : []),
  ];
}

/** A player's own tasks, which only they may see. */
export const heldLines = (held: readonly HeldTask[], players: number, pen: Pen): string[] =>
  held.map((task) => `🔒 Your ${taskOf(task, players, pen)}`);
