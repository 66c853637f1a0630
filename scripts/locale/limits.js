import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../prisma.js';

/** Discord's, for a button, a choice or description, and a menu's placeholder. */
const LIMITS = [80, 100, 150];
const DESCRIPTION_LIMIT = 100;

/** Labels and choices whose id reaches `label` in a variable. */
const INDIRECT = [
  'task-\\d+',
  'settings-(notices|distress)\\..*',
  'options-[^.]*',
  'outcome-(next|again|retry).*',
];

/** Matches the ids that the code writes with `writer.label`. */
function labelIds() {
  const ids = ['src/discord', 'commands'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .flatMap((name) => readFileSync(join(ROOT, folder, name), 'utf8').match(/\blabel\([^,)]*/g) ?? [])
      .flatMap((call) => [...call.matchAll(/['`]([a-z][^'`]*)['`]/g)])
      .map(([, id]) => id.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '[^.]+')),
  );
  return new RegExp(`^(${[...ids, ...INDIRECT].join('|')})$`);
}

let labels;

/** The code does not say which kind a label is, so it is held to the tightest limit that its English keeps. */
export function limitOf(id, englishLength) {
  labels ??= labelIds();
  if (id.startsWith('command-')) return DESCRIPTION_LIMIT;
  // A topic's page and synonyms pass through `label` only to be searched.
  if (!labels.test(id) || /^(help-search|topic-(?!.*\.title))/.test(id)) return Infinity;
  return LIMITS.find((limit) => englishLength <= limit) ?? Infinity;
}
