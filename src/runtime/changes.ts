import { isDeepStrictEqual } from 'node:util';
import { nameKey } from '../crews/names.ts';
import { readProfile } from '../players/profile.ts';
import { failedRounds, hasExchanged, isComplete } from '../rules/index.ts';
import {
  appendActions,
  deleteAttempt,
  saveAttempt,
  saveParticipants,
  setAttemptAside,
} from '../store/attempts.ts';
import { saveCrew } from '../store/crews.ts';
import type { Queries } from '../store/database/index.ts';
import { stored } from '../store/format/index.ts';
import { findProfile, savePlayer } from '../store/players.ts';
import { replaceSeats } from '../store/tables.ts';
import { saveTraining } from '../store/trainings.ts';
import { requireTrainingFree } from '../tables/lobby/trainings.ts';
import { type Attempt, isMidAttempt, isPlayer, playerAt, playersAt, type Table } from '../tables/table.ts';

export interface Change {
  readonly before: Table | null;
  readonly after: Table;
  readonly now: number;
  readonly interactionId: string | null;
}

const seatedIn = (table: Table | null): string[] => (table ? playersAt(table).map(({ id }) => id) : []);

export const hasJustEnded = (before: Table | null, { attempt }: Table): boolean =>
  attempt?.state.ending != null && !(before?.attempt?.id === attempt.id && before.attempt.state.ending);

/** A seat that stands open is still put down to whoever left it. */
const participantsAt = ({ sitters }: Table) =>
  sitters.flatMap((sitter, seat) =>
    sitter.kind === 'open'
      ? []
      : {
          seat,
          userId: isPlayer(sitter) ? sitter.id : null,
          name: sitter.kind === 'ai' ? `${sitter.name} (AI)` : sitter.name,
        },
  );

const isReseated = (before: Table | null, after: Table): boolean =>
  before !== null &&
  isMidAttempt(before) &&
  !isDeepStrictEqual(participantsAt(before), participantsAt(after));

async function enterAttempt(db: Queries, table: Table, attempt: Attempt, playedAt: Date): Promise<void> {
  const { id, crew, state, training, marks } = attempt;
  const { game, mission, draw } = state.plan;
  const ending = state.ending && {
    outcome: state.ending.outcome,
    distress: hasExchanged(state, 'distress'),
    // The debrief reads this, and must never see an Academy task that is still secret.
    state: stored({ ...state, held: [] }),
  };
  const difficulty = mission === null && 'difficulty' in draw ? draw.difficulty : null;
  const row = {
    id,
    crewId: crew.id,
    game,
    mission,
    difficulty,
    trainingId: training?.id,
    marks: marks.join(),
    playedAt,
  };
  await saveAttempt(db, { ...row, ...ending });
  if (!training) return;
  const { value } = training;
  const result = isComplete(value)
    ? { score: failedRounds(value), finishedAt: playedAt }
    : { score: null, finishedAt: null };
  await saveTraining(db, {
    id: training.id,
    crewId: crew.id,
    players: value.players,
    state: stored(value),
    tableId: table.id,
    ...result,
  });
}

async function keepHintsSeen(db: Queries, before: Table, after: Table): Promise<void> {
  for (const { id, profile } of playersAt(after)) {
    if (profile.seen.length <= (playerAt(before, id)?.profile.seen.length ?? Infinity)) continue;
    const kept = readProfile(await findProfile(db, id));
    await savePlayer(db, id, {
      profile: JSON.stringify({ ...kept, seen: [...new Set([...kept.seen, ...profile.seen])] }),
    });
  }
}

/** Writes all that a change to a table means for the other rows, in the change's own transaction. */
export async function writeLedger(db: Queries, { before, after, now, interactionId }: Change): Promise<void> {
  const { attempt, guildId } = after;
  const playedAt = new Date(now);
  if (seatedIn(before).join() !== seatedIn(after).join()) await replaceSeats(db, after.id, seatedIn(after));
  if (before) await keepHintsSeen(db, before, after);
  if (!attempt) return;

  const isNew = attempt.id !== before?.attempt?.id;
  if (isNew) await saveCrew(db, attempt.crew, { guildId, nameKey: nameKey(attempt.crew.name), playedAt });
  // Only now is the crew's row locked, so that of two tables that start at once, the second sees the first.
  if (isNew && attempt.training) await requireTrainingFree(db, after, attempt.crew);
  if (isNew || hasJustEnded(before, after)) await enterAttempt(db, after, attempt, playedAt);
  if (isNew || isReseated(before, after)) await saveParticipants(db, attempt.id, participantsAt(after));
  if (attempt.unlogged.length > 0)
    await appendActions(db, attempt.id, attempt.logged, attempt.unlogged, interactionId);
  // An Academy round that was never played still tells whose secret tasks are whose.
  if (after.closed && !attempt.state.ending)
    await (attempt.training ? setAttemptAside : deleteAttempt)(db, attempt.id);
}

/** The table as it is stored once the ledger has its actions. */
export function logged(table: Table): Table {
  const { attempt } = table;
  if (!attempt || attempt.unlogged.length === 0) return table;
  return {
    ...table,
    attempt: { ...attempt, logged: attempt.logged + attempt.unlogged.length, unlogged: [] },
  };
}
