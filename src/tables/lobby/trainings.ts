import { newId } from '../../ids.ts';
import { newTraining } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import type { CrewFacts } from '../facts.ts';
import { type Attempt, isPlayer, type Sitter, type Table } from '../table.ts';

/** Everyone gets back the seat that they last had, and so their own tasks; a replacement gets one that is left. */
function reseated(
  sitters: readonly Sitter[],
  seatings: readonly { seat: number; userId: string | null }[],
): Sitter[] {
  const kept: (Sitter | undefined)[] = sitters.map(() => undefined);
  for (const { seat, userId } of seatings) {
    const sitter = sitters.find((one) => isPlayer(one) && one.id === userId);
    if (!kept.includes(sitter)) kept[seat] ??= sitter;
  }
  const others = sitters.filter((sitter) => !kept.includes(sitter));
  return kept.flatMap((sitter) => sitter ?? others.splice(0, 1));
}

/** The training that this lobby goes on with, and the seating that it needs. */
export function resumeTraining(
  { sitters }: Table,
  facts: CrewFacts | null,
  { random }: Context,
): Pick<Attempt, 'training'> & Pick<Table, 'sitters'> {
  if (!facts?.training)
    return { training: { id: newId(), value: newTraining(sitters.length, random) }, sitters };
  const { id, value, seatings } = facts.training;
  return { training: { id, value }, sitters: reseated(sitters, seatings) };
}
