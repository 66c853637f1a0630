import { refuse } from '../refusal.ts';
import { pick } from '../rules/index.ts';
import { crewNamed } from '../store/crews.ts';
import type { Context } from '../tables/context.ts';

const MAX_CREW_NAME = 40;

const MOODS = [
  'Bold',
  'Quiet',
  'Lucky',
  'Steady',
  'Curious',
  'Midnight',
  'Golden',
  'Distant',
  'Nimble',
  'Merry',
];
const KINDS = [
  'Comets',
  'Narwhals',
  'Pulsars',
  'Mantas',
  'Meteors',
  'Otters',
  'Quasars',
  'Nautili',
  'Moons',
  'Orcas',
];

/** Without stray spaces or characters that cannot be seen. Joiners stay: emoji and some scripts need them. */
const tidied = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/[\s\u115f\u1160\u2800\u3164\uffa0]+/gu, ' ')
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();

export function crewName(typed: string): string {
  const name = tidied(typed);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name) || [...name].length > MAX_CREW_NAME) {
    refuse('bad-crew-name', { max: MAX_CREW_NAME });
  }
  return name;
}

/** The same for names that read the same. Going down and then up makes one letter of ß, ẞ and SS, and of σ and ς. */
export const nameKey = (name: string): string =>
  tidied(name.normalize('NFKC').replace(/[\u200c\u200d]|\p{Variation_Selector}/gu, ''))
    .toLowerCase()
    .toUpperCase();

/** A made-up name that no crew in the server has. */
export async function freeName(guildId: string, { db, random }: Context): Promise<string> {
  const name = `${pick(MOODS, random)} ${pick(KINDS, random)}`;
  for (let count = 1; ; count++) {
    const candidate = count > 1 ? `${name} ${count}` : name;
    if (!(await crewNamed(db, guildId, nameKey(candidate)))) return candidate;
  }
}
