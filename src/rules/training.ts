import type { HeldTask, State } from './attempt/state.ts';
import { type Random, shuffled } from './random.ts';
import { type Seat, seatsFor } from './seats.ts';
import { difficultyOf, fitsAcademy, TASK_NUMBERS, type TaskId, TOP_LEVEL } from './tasks/tasks.ts';

export const LEVELS: readonly number[] = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export interface Round {
  readonly won: boolean;
  /** `null` if the crew gave up before a task was chosen. */
  readonly task: { readonly seat: Seat; readonly id: TaskId; readonly level: number } | null;
}

/** One run through the Academy: what outlives each round. */
export interface Training {
  readonly players: number;
  /** The tasks still to do. Secret, unless `known`. */
  readonly held: readonly HeldTask[];
  /** Drawn, impossible at their level, and shown to the crew. */
  readonly discarded: readonly HeldTask[];
  readonly rounds: readonly Round[];
}

/** What the whole crew knows of a training. */
export interface TrainingView extends Omit<Training, 'held'> {
  readonly remaining: readonly { readonly seat: Seat; readonly level: number; readonly id: TaskId | null }[];
}

export function newTraining(players: number, random: Random): Training {
  const seats = seatsFor(players);
  const held: HeldTask[] = [];
  const discarded: HeldTask[] = [];
  for (const level of LEVELS) {
    const ofLevel = TASK_NUMBERS.filter((id) => difficultyOf(id, seats) === level);
    let seat = 0;
    for (const id of shuffled(ofLevel, random)) {
      if (seat === players) break;
      if (fitsAcademy(id, seats)) held.push({ seat: seat++, id, level, known: false });
      else discarded.push({ seat, id, level, known: true });
    }
  }
  return { players, held, discarded, rounds: [] };
}

/** A completed task goes on the pile; a failed one goes back to its owner. */
export function afterRound(training: Training, round: State): Training {
  const won = round.ending?.outcome === 'won';
  const played = round.held.find(({ id }) => id === round.tasks[0]?.id);
  const task = played ? { seat: played.seat, id: played.id, level: played.level } : null;
  const held = round.held.filter((other) => !won || other !== played);
  return { ...training, held, rounds: [...training.rounds, { won, task }] };
}

export const isComplete = (training: Training): boolean => training.held.length === 0;

/** The score: the fewer the better. */
export const failedRounds = ({ rounds }: Pick<Training, 'rounds'>): number =>
  rounds.filter((round) => !round.won).length;

export const trainingView = ({ held, ...open }: Training): TrainingView => ({
  ...open,
  remaining: remainingOf(held),
});

export const remainingOf = (held: readonly HeldTask[]): TrainingView['remaining'] =>
  held.map(({ seat, level, id, known }) => ({ seat, level, id: known ? id : null }));
