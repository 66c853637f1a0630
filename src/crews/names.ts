import { refuse } from '../refusal.ts';

const MAX_CREW_NAME = 40;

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
