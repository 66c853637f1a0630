import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from `src/` in a checkout and from `dist/src/` once built.
const parent = dirname(dirname(fileURLToPath(import.meta.url)));
const root = existsSync(join(parent, 'package.json')) ? parent : dirname(parent);

/** The path of a file that ships with the package: a migration, a font, the sandbox page. */
export const packaged = (...path: string[]): string => join(root, ...path);
