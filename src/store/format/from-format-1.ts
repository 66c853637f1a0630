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

/** Its channel went to its placement when the database was migrated. */
export const tableFrom1 = z
  .looseObject({ sitters: z.array(sitter), attempt: attempt.nullable() })
  .transform(({ guildId, ...old }) => ({ ...old, scope: guildId }));
