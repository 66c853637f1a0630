// Turns what format 1 stored into format 2. Its English is kept as it stands, and never parsed.

import { z } from 'zod';
import { message } from '../../message.ts';
import { AI_NAMES } from '../../tables/seating.ts';

const prose = z.string().transform((text) => message('prose', { text }));

export const stateFrom1 = z.looseObject({
  news: z.array(prose),
  ending: z.looseObject({ reason: prose }).nullable(),
});

const sitter = z.looseObject({ kind: z.string(), name: z.string() }).transform(({ desk, ...old }) => {
  if (old.kind === 'player') return { ...old, selection: desk };
  return { ...old, name: AI_NAMES.find((name) => old.kind === 'ai' && old.name === `${name} (AI)`) ?? '' };
});

const attempt = z
  .looseObject({ state: stateFrom1 })
  .transform(({ marks, pondered, ...old }) => ({ ...old, tags: marks, radioAsked: pondered }));

const person = z.object({ id: z.string(), name: z.string() });
const lobby = z.looseObject({
  crew: z.looseObject({ members: z.array(person) }).nullable(),
  crewName: z.string().nullable(),
  choice: z.string().nullable(),
  followsCrew: z.boolean().optional(),
  resume: z.number(),
});

/** Format 1 guessed the crew from who sat down. The lobby keeps the one that it was showing. */
function lobbyFrom1(
  { choice, followsCrew, resume, ...old }: z.infer<typeof lobby>,
  game: unknown,
  sitters: unknown[],
) {
  const { crew, crewName } = old;
  const players = sitters.flatMap((one) => person.safeParse(one).data ?? []);
  const guests = players.filter(({ id }) => crew?.members.every((member) => member.id !== id));
  const wasNew =
    guests.length > 0 &&
    (choice ? choice === 'new' : crewName === null && guests.length * 2 > players.length);
  const kept = wasNew ? null : crew;
  return {
    ...old,
    isGameAsked: !followsCrew,
    crew: kept,
    crewName: crew ? null : crewName,
    admitted: choice === 'join' ? guests : [],
    place: kept && game !== 'academy' ? resume : null,
    trainings: game === 'academy' && resume > 0 ? [{ players: sitters.length, rounds: resume }] : [],
  };
}

/** Its channel went to its placement when the database was migrated. */
export const tableFrom1 = z
  .looseObject({ sitters: z.array(sitter), lobby, attempt: attempt.nullable() })
  .transform(({ guildId, vote, ...old }) => ({
    ...old,
    scope: guildId,
    hostId: old.sitters.flatMap((one) => person.safeParse(one).data?.id ?? [])[0] ?? '',
    votes: vote ? [vote] : [],
    // Once a table has started, its crew is settled.
    lobby: lobbyFrom1(old.lobby, old.game, old.attempt ? [] : old.sitters),
  }));
