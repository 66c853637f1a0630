// Gives each message in locales/en a type, from the way that it uses its arguments.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from './locale/folder.js';
import { ROOT } from './prisma.js';

/** What each function of src/text/catalog.ts takes. */
export const PARAMETERS = {
  NAME: 'number',
  NAMES: 'readonly number[]',
  WHO: 'number',
  CARD: 'Card',
  CARDS: 'readonly Card[]',
  SUIT: 'Suit',
  KINDS: 'readonly (string | number)[]',
  WORD: 'number',
  TEXT: 'string',
  TEXTS: 'readonly string[]',
  LIST: 'readonly Clause[]',
  COUNT: 'readonly unknown[]',
  NUMBER: 'number',
  CAPITAL: 'Clause',
  FORM: 'Clause',
  SAY: 'string',
};
const PLURALS = /^(zero|one|two|few|many|other|\d+)$/;

function selectorType({ variants }) {
  const keys = variants.map(({ key }) => key.name ?? key.value);
  if (keys.every((key) => PLURALS.test(key))) return 'number';
  if (keys.every((key) => key === 'true' || key === 'false')) return 'boolean';
  return keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ');
}

function englishPatterns() {
  const { entries, faults } = readFolder(join(ROOT, 'locales/en'));
  for (const { file, kind, id = '', detail } of faults) throw new Error(`${file}: ${kind} ${id}: ${detail}`);
  return new Map([...entries].map(([id, { pattern }]) => [id, pattern]));
}

/** Each use of an argument, with the type that it calls for. */
function* usesIn(node, patterns, type = 'Clause') {
  const within = (child, expected) => usesIn(child, patterns, expected);
  switch (node.type) {
    case 'Pattern':
      for (const element of node.elements) yield* within(element);
      break;
    case 'Placeable':
      yield* within(node.expression);
      break;
    case 'VariableReference':
      yield [node.id.name, type];
      break;
    case 'SelectExpression':
      yield* within(node.selector, selectorType(node));
      for (const { value } of node.variants) yield* within(value);
      break;
    case 'FunctionReference':
      if (!PARAMETERS[node.id.name]) throw new Error(`No message can use a function ${node.id.name}.`);
      yield* within(node.arguments.positional[0], PARAMETERS[node.id.name]);
      break;
    case 'MessageReference': {
      const id = [node.id.name, node.attribute?.name].filter(Boolean).join('.');
      if (!patterns.has(id)) throw new Error(`A message refers to ${id}, which does not exist.`);
      yield* within(patterns.get(id));
    }
  }
}

function argumentsType(pattern, patterns) {
  const types = new Map();
  for (const [name, type] of usesIn(pattern, patterns)) types.set(name, new Set(types.get(name)).add(type));
  const fields = [...types].map(([name, all]) => {
    // The formatter supplies the table's game.
    if (name === 'game') return 'readonly game?: Game';
    const narrowest =
      all.size > 1 && all.has('number') ? [...all].filter((type) => type !== 'Clause') : [...all];
    return `readonly '${name}': ${narrowest.map((type) => `(${type})`).join(' & ')}`;
  });
  return `{ ${fields.join('; ')} }`;
}

export function generateMessageTypes() {
  const patterns = englishPatterns();
  const lines = [
    '// Made by scripts/messages.js from locales/en.',
    "import type { Clause } from '../message.ts';",
    "import type { Card, Game, Suit } from '../rules/index.ts';",
    'export interface MessageArguments {',
    ...[...patterns].map(([id, pattern]) => `  '${id}': ${argumentsType(pattern, patterns)};`),
    '}',
  ];
  mkdirSync(join(ROOT, 'src/generated'), { recursive: true });
  writeFileSync(join(ROOT, 'src/generated/messages.ts'), `${lines.join('\n')}\n`);
}
