// The package gives English with blanks where the bot has messages.
import { type Message, message } from '../message.ts';
import { MAX_PLAYERS, type Phrase } from '../rules/index.ts';
import { Catalog } from '../text/catalog.ts';
import { sourcesOf } from '../text/locales.ts';

const BLANKS = `
commander = {"{"}commander{"}"}
trump = {"{"}trump{"}"}
radio = {"{"}radio{"}"}
card = {"{"}{ $suit }{ $rank }{"}"}
prose = { TEXT($text) }
`;

/** Every game gets the same words, since the blanks hold all that differs. */
const CONTEXT = {
  game: 'planet-nine',
  names: Array.from({ length: MAX_PLAYERS }, (_, seat) => `{${seat}}`),
  escape: (text: string) => text,
} as const;

let catalog: Catalog | undefined;

export function phraseOf(said: Message): Phrase {
  catalog ??= new Catalog('en-GB', [...sourcesOf('en'), BLANKS]);
  return catalog.format(said, CONTEXT);
}

/** A phrase that comes back in is carried as it stands. */
export const messageOf = (text: Phrase): Message => message('prose', { text });
