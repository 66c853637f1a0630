import type { SharedNameAndDescription } from '@discordjs/builders';
import { Locale, type LocalizationMap } from 'discord.js';
import type { Message, MessageId } from '../src/message.ts';
import { languages, loadCatalog } from '../src/text/locales.ts';

const english = loadCatalog('en');

/** A folder such as `es` serves every locale of Discord's that begins with it. */
const translations = languages()
  .filter((language) => language !== 'en')
  .flatMap((language) => {
    const catalog = loadCatalog(language);
    return Object.values(Locale)
      .filter((locale) => locale === language || locale.startsWith(`${language}-`))
      .map((locale) => ({ locale, catalog }));
  });

const translated = (message: Message): LocalizationMap | null =>
  translations.length > 0
    ? Object.fromEntries(translations.map(({ locale, catalog }) => [locale, catalog.format(message)]))
    : null;

/** Names a command or an option, and describes it in every language. */
export function named<Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  id: Extract<MessageId, `command-${string}`>,
): Builder {
  const others = translated({ id });
  builder.setName(name).setDescription(english.format({ id }));
  return others ? builder.setDescriptionLocalizations(others) : builder;
}

export type Description = Parameters<typeof named>[2];

export function choice(value: string, name: Message) {
  const others = translated(name);
  return { value, name: english.format(name), ...(others && { name_localizations: others }) };
}
