import MiniSearch from 'minisearch';
import { refuse } from '../refusal.ts';

const MAX_CREW_NAME = 40;

/** Without stray spaces or characters that cannot be seen. Joiners stay: emoji and some scripts need them. */
export const tidied = (typed: string): string =>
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

/** Without accents, spaces, punctuation or a leading "the". */
const skeleton = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/^THE /, '')
    .replace(/[\p{M}\p{P}\p{Z}]/gu, '');

/** How many slips of the finger are looked past. Two letters that changed places are two. */
const slipsIn = ({ length }: string): number => (length < 3 ? 0 : length < 6 ? 1 : 2);

const sorted = (text: string): string => [...text].sort().join('');

/** The crew whose name this one is most likely a slip for. */
export function nearlyNamed<Named extends { readonly name: string }>(
  typed: string,
  crews: readonly Named[],
): Named | null {
  const index = new MiniSearch({ fields: ['name'], tokenize: (name) => [skeleton(name)] });
  index.addAll(crews.map(({ name }, id) => ({ id, name })));
  const wanted = skeleton(typed);
  const [near] = index.search(typed, { fuzzy: slipsIn(wanted) });
  const isShuffled = ({ name }: Named) => wanted.length > 2 && sorted(skeleton(name)) === sorted(wanted);
  return crews[near?.id] ?? crews.find(isShuffled) ?? null;
}
