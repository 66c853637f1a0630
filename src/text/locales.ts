import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import type { MessageId } from '../message.ts';
import { packaged } from '../package-root.ts';
import { Catalog, type CatalogOptions } from './catalog.ts';

/** A folder of messages, and what its language.json says. */
export interface Language {
  readonly tag: string;
  readonly folder: string;
  /** As its speakers write it. */
  readonly name: string;
  /** The locales of Discord's that it serves. */
  readonly discord: readonly string[];
  /** Whose plurals, lists and numbers it has. */
  readonly conventions: string;
}

function languageIn(root: string, tag: string): Language {
  const folder = join(root, tag);
  const about = JSON.parse(readFileSync(join(folder, 'language.json'), 'utf8'));
  return { conventions: tag, ...about, tag, folder };
}

export const languagesIn = (root: string): Language[] =>
  readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => languageIn(root, name));

export const ENGLISH = languageIn(packaged('locales'), 'en');
export const LANGUAGES: readonly Language[] = languagesIn(packaged('locales'));

export const sourcesOf = ({ folder }: Language): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

let english: FluentResource[] | undefined;

/** Every catalog has the English beneath it, which is parsed only once. */
function overEnglish(
  { conventions }: Language,
  sources: readonly string[],
  options?: CatalogOptions,
): Catalog {
  // Its singular is for 1, whatever plurals the language above it has.
  english ??= sourcesOf(ENGLISH).map((source) => new FluentResource(source.replaceAll('[one]', '[1]')));
  return new Catalog(conventions, [...english, ...sources], options);
}

export const loadCatalog = (language = ENGLISH, options?: CatalogOptions): Catalog =>
  overEnglish(language, language.tag === ENGLISH.tag ? [] : sourcesOf(language), options);

/** A catalog of only these messages and those that they name, which is far quicker to load than the whole. */
export function loadExcerpt(
  language: Language,
  ids: readonly MessageId[],
  options?: CatalogOptions,
): Catalog {
  const entries = sourcesOf(language).flatMap((source) => source.split(/^(?=-?[a-z][\w-]* *=)/m));
  const byName = new Map(entries.map((entry) => [entry.slice(0, entry.indexOf('=')).trim(), entry]));
  const names = new Set(ids.map((id) => id.replace(/\..*/, '')));
  for (const name of names)
    for (const [named] of byName.get(name)?.matchAll(/(?<=[{(] *)-?[a-z][\w-]*/g) ?? []) names.add(named);
  return overEnglish(language, [[...names].map((name) => byName.get(name) ?? '').join('\n')], options);
}
