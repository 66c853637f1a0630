import type { SharedNameAndDescription, SlashCommandStringOption } from '@discordjs/builders';
import type { LocalizationMap } from 'discord.js';
import { AUTOMATIC } from '../src/discord/screens/language.ts';
import type { Message, MessageId } from '../src/message.ts';
import { ENGLISH, LANGUAGES, type Language, loadCatalog, loadExcerpt } from '../src/text/locales.ts';
import { clip } from '../src/text/names.ts';

/** Discord refuses every command if one description or choice is longer. */
const MAX_LENGTH = 100;

const english = loadCatalog();
/** What each English description and choice was made from. */
const sources = new Map<string, Message>();

function inEnglish(message: Message): string {
  const text = english.format(message);
  sources.set(text, message);
  return text;
}

export type Description = Extract<MessageId, `command-${string}`>;

/** Names and describes a command or an option. */
export function named<Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  id: Description,
): Builder {
  builder.setName(name).setDescription(inEnglish({ id }));
  return builder;
}

export const choice = (value: string, name: Message) => ({ value, name: inEnglish(name) });

export const languageOption =
  (description: Description, automatic: Message) => (option: SlashCommandStringOption) =>
    named(option, 'language', description).addChoices(
      choice(AUTOMATIC, automatic),
      ...LANGUAGES.map(({ tag, name }) => ({ value: tag, name })),
    );

/** By their English. No catalog outlives this, so a language takes memory only once it has a reader. */
function translations(languages: readonly Language[]): Map<string, LocalizationMap> {
  const all = new Map<string, LocalizationMap>();
  const ids = [...sources.values()].map(({ id }) => id);
  for (const language of languages.filter(({ tag }) => tag !== ENGLISH.tag)) {
    const catalog = loadExcerpt(language, ids, { onError: () => {} });
    for (const [text, message] of sources) {
      const translated = clip(catalog.format(message), MAX_LENGTH) || text;
      const own = Object.fromEntries(language.discord.map((locale) => [locale, translated]));
      all.set(text, { ...all.get(text), ...own });
    }
  }
  return all;
}

interface Worded {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Worded[];
  readonly choices?: readonly { readonly name: string }[];
}

/** The definitions, with their descriptions and choices in every language. Their names stay as they are. */
export function localized<Definition extends Worded>(
  definitions: readonly Definition[],
  languages = LANGUAGES,
): Definition[] {
  const all = translations(languages);
  const worded = <Part extends Worded>(part: Part): Part => ({
    ...part,
    description_localizations: all.get(part.description ?? ''),
    options: part.options?.map(worded),
    choices: part.choices?.map((one) => ({ ...one, name_localizations: all.get(one.name) })),
  });
  return definitions.map(worded);
}
