import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../prisma.js';
import { misuses, omissions } from './compare.js';
import { readFolder } from './folder.js';
import { limitOf } from './limits.js';
import { lengthOf, usesOf } from './uses.js';

const ENGLISH = join(ROOT, 'locales/en');
const ABOUT = 'language.json';

/** The messages whose attribute each function's `form` picks. The others take any clause. */
const FORMS_OF = {
  CARD: ['card'],
  CARDS: ['card'],
  SUIT: ['suit'],
  WORD: ['number-word'],
  KINDS: ['kind-suit', 'kind-rank'],
  NAME: ['seat-name'],
  NAMES: ['seat-name'],
};

function aboutIn(folder) {
  try {
    const { name, discord, conventions = basename(folder) } = JSON.parse(readFileSync(join(folder, ABOUT)));
    const rules = new Intl.PluralRules(conventions);
    const pluralCategories = new Set(Array.from({ length: 101 }, (_, number) => rules.select(number)));
    return typeof name === 'string' && Array.isArray(discord) ? { pluralCategories } : null;
  } catch {
    return null;
  }
}

/** Everything that is missing, unknown or wrong in a language's folder. */
export function faultsIn(folder, englishFolder = ENGLISH) {
  const english = readFolder(englishFolder).entries;
  const { entries: own, faults } = readFolder(folder);
  const all = new Map([...english, ...own]);
  const about = aboutIn(folder);
  const example = 'it should read like { "name": "Español", "discord": ["es-ES", "es-419"] }';
  if (!about) faults.push({ file: ABOUT, kind: 'missing or wrong', detail: example });
  if (folder !== englishFolder && !existsSync(join(folder, 'GLOSSARY.md')))
    faults.push({ file: 'GLOSSARY.md', kind: 'missing', detail: 'see docs/languages.md' });

  for (const [id, { file, source }] of english)
    if (!own.has(id)) faults.push({ file, id, kind: 'missing', detail: source });

  const uses = new Map([...own.keys()].map((id) => [id, usesOf(id, all)]));
  const referred = new Set([...uses.values()].flatMap(({ references }) => [...references]));
  const forms = new Set([...uses.values()].flatMap(({ calls }) => calls.map(({ options }) => options.form)));
  const attributes = new Set([...all.keys()].map((id) => id.split('.')[1]));

  function* wrongIn(id) {
    const [name, attribute] = id.split('.');
    const mine = uses.get(id);
    for (const to of mine.references) if (!all.has(to)) yield `it refers to ${to}, which does not exist`;
    for (const { name, options } of mine.calls) {
      const { form } = options;
      const isDefined = FORMS_OF[name]?.some((base) => all.has(`${base}.${form}`)) ?? attributes.has(form);
      if (form && !isDefined) yield `no ${FORMS_OF[name]?.join(' or ') ?? 'message'} has the form .${form}`;
    }
    // A helper of the language's own is checked as a part of each message that refers to it.
    const model = english.has(id) ? id : english.has(name) && forms.has(attribute) && name;
    if (!model) return;
    const theirs = usesOf(model, english);
    yield* misuses(mine, theirs, about?.pluralCategories ?? []);
    if (model !== id) return;
    yield* omissions(mine, theirs);
    const length = lengthOf(own.get(id).pattern, all);
    const limit = limitOf(id, lengthOf(english.get(id).pattern, english));
    if (length > limit) yield `it can be ${length} characters long, and Discord allows ${limit}`;
  }

  for (const [id, { file }] of own) {
    const isUsed =
      english.has(id) || referred.has(id) || forms.has(id.split('.')[1] ?? null) || id.startsWith('-');
    if (!isUsed)
      faults.push({ file, id, kind: 'unknown', detail: 'it is not in the English, and nothing uses it' });
    for (const detail of new Set(wrongIn(id))) faults.push({ file, id, kind: 'wrong', detail });
  }
  return faults;
}
