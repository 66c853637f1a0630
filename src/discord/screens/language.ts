import { type Message, message } from '../../message.ts';
import type { Language } from '../../text/locales.ts';
import type { Press } from '../custom-id.ts';
import { menu, type Row } from './parts.ts';
import type { Writer } from './writer.ts';

/** In an option or a menu: whichever language Discord gives. */
export const AUTOMATIC = 'auto';

/** Says which is chosen. Each language goes by its own name, and the globe helps whoever can read none of the rest. */
export function languageMenu(
  id: 'settings-language' | 'options-language',
  { languages, chosen }: { languages: readonly Language[]; chosen: string | null },
  pressFor: (tag: string | null) => Press,
  { label }: Writer,
): Row {
  const nameOf = (tag: string | null): Message => {
    const name = languages.find((one) => one.tag === tag)?.name;
    return name ? message('language-name', { name }) : message(`${id}.automatic`);
  };
  const tags = [null, ...languages.map(({ tag }) => tag)];
  const choices = tags.map((tag) => ({ label: label(nameOf(tag)), press: pressFor(tag) }));
  return menu('language', `🌐 ${label(id, { choice: nameOf(chosen) })}`, choices);
}
