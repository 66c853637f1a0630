import type { Preference, Profile } from '../players/profile.ts';
import { isPrivate, playersAt, type Table } from './table.ts';

/** What a request tells of the language of its sender, and of the scope that they sent it from. */
export interface Locales {
  readonly locale?: string;
  readonly scopeLocale?: string;
}

export const withLocale = (profile: Profile, { locale = profile.locale }: Locales): Profile =>
  locale === profile.locale ? profile : { ...profile, locale };

/** For what everyone at a table reads. A private table has one reader, and no server. */
export function languageAt(table: Table): Preference {
  const owner = isPrivate(table) ? playersAt(table)[0] : undefined;
  return owner?.profile ?? { language: table.options.language, locale: table.locale };
}
