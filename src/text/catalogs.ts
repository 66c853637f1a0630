import type { Catalog, CatalogOptions } from './catalog.ts';
import { ENGLISH, type Language, loadCatalog } from './locales.ts';

/** Every language's catalog, each loaded when it first has a reader. */
export class Catalogs {
  readonly languages: readonly Language[];
  readonly #options: CatalogOptions;
  readonly #loaded = new Map<string, Catalog>();

  constructor(languages: readonly Language[], options: CatalogOptions) {
    this.languages = languages;
    this.#options = options;
  }

  /** By a language's tag, or else by a locale of Discord's. */
  for(chosen: string | null, locale: string): Catalog {
    const language =
      this.languages.find(({ tag }) => tag === chosen) ??
      this.languages.find(({ discord }) => discord.includes(locale)) ??
      ENGLISH;
    const catalog = this.#loaded.get(language.tag) ?? loadCatalog(language, this.#options);
    this.#loaded.set(language.tag, catalog);
    return catalog;
  }
}
