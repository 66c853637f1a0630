// The package gives English with blanks where the bot has messages.
import type { Message } from '../message.ts';
import { type Game, MAX_PLAYERS } from '../rules/index.ts';
import { Catalog } from '../text/catalog.ts';
import { ENGLISH, sourcesOf } from '../text/locales.ts';
import { type Phrase, wordsOf } from './english.ts';

const BLANKS = `
commander = {"{"}commander{"}"}
trump = {"{"}trump{"}"}
radio = {"{"}radio{"}"}
card = {"{"}{ $suit }{ $rank }{"}"}
`;

/** Every game gets the same words, since the blanks hold all that differs. */
const CONTEXT = {
  game: 'planet-nine',
  names: Array.from({ length: MAX_PLAYERS }, (_, seat) => `{${seat}}`),
  escape: (text: string) => text,
} as const;

let catalog: Catalog | undefined;

/** A phrase that a caller's state brought in comes out as it stands. */
export function phraseOf(said: Message | Phrase): Phrase {
  if (typeof said === 'string') return said;
  catalog ??= new Catalog('en-GB', [...sourcesOf(ENGLISH), BLANKS]);
  return catalog.format(said, CONTEXT);
}

/** One refusal names the trumps outright, where the others leave a blank. */
export function refusalOf(refusal: Message, game: Game): Phrase {
  const phrase = phraseOf(refusal);
  return refusal.id === 'illegal-follow-suit' ? phrase.replace('{trump}', wordsOf(game).trump) : phrase;
}
