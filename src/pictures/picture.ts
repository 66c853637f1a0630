import { presentTable, TABLE_PICTURE } from '../presentation/table.ts';
import type { PublicView } from '../rules/index.ts';
import { loadCatalog } from '../text/locales.ts';
import { tablePicture } from './table/picture.ts';

export interface Picture {
  readonly name: string;
  readonly data: Buffer;
  readonly alt: string;
}

export interface BoardInput {
  readonly view: PublicView;
  readonly names: readonly string[];
  readonly title: string;
}

const catalog = loadCatalog('en');

export async function boardPicture({ view, names, title }: BoardInput): Promise<Picture> {
  const table = presentTable({ view, number: 1, training: null }, { catalog, names });
  return { name: TABLE_PICTURE, alt: table.alt, data: await tablePicture({ ...table, title, byline: null }) };
}
