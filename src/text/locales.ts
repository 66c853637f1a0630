import { readdirSync, readFileSync } from 'node:fs';
import { packaged } from '../package-root.ts';
import { Catalog, type CatalogOptions } from './catalog.ts';

/** Our English is British, which puts no comma before the last item of a list. */
const CONVENTIONS: Readonly<Record<string, string>> = { en: 'en-GB' };

export const languages = (): string[] =>
  readdirSync(packaged('locales'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export function sourcesOf(language: string): string[] {
  const files = readdirSync(packaged('locales', language)).filter((name) => name.endsWith('.ftl'));
  return files.map((name) => readFileSync(packaged('locales', language, name), 'utf8'));
}

export const loadCatalog = (language = 'en', options?: CatalogOptions): Catalog =>
  new Catalog(CONVENTIONS[language] ?? language, sourcesOf(language), options);
