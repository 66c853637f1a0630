import { PARAMETERS } from '../messages.js';

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many'];
const LIST_TYPES = ['and', 'or', 'commas', 'first'];
const OPTIONS = ['form', 'type', 'join'];
const KNOWN_KEYS = [
  [/^\$game$/, ['planet-nine', 'deep-sea', 'academy']],
  [/^WHO/, ['you', 'dummy']],
];

const variableIn = (use) => use.match(/\$[\w-]+/)?.[0];
const functionIn = (use) => use.match(/^[A-Z]+/)?.[0];
const isNumber = (key) => /^\d+$/.test(key);
const isPlural = (key) => isNumber(key) || key === 'other' || CATEGORIES.includes(key);
const keysOn = ({ selects }, selector) =>
  selects.filter(({ on, isForm }) => on === selector && !isForm).flatMap(({ keys }) => keys);
const everyUse = ({ shown, selects }) => [...shown, ...selects.map(({ on }) => on)];

/** Whether the English makes sure that the argument is of the type which this use needs. */
function isSupplied(use, english, isSelector) {
  const known = everyUse(english).filter((other) => variableIn(other) === variableIn(use));
  const name = functionIn(use);
  if (use === '$game') return isSelector;
  if (isSelector && !name) return known.some((other) => !PARAMETERS[functionIn(other)]?.endsWith('[]'));
  if (!name) return english.shown.has(use) || (known.includes(use) && keysOn(english, use).every(isPlural));
  if (name === 'COUNT') return known.some((other) => PARAMETERS[functionIn(other)]?.endsWith('[]'));
  if (name === 'WHO' || name === 'NAME') return known.some((other) => /^(WHO|NAME)\(/.test(other));
  return variableIn(use) ? known.includes(use) : english.shown.has(use);
}

/** What is wrong with a translation in itself, given the arguments that the English has. */
export function* misuses(own, english, pluralCategories) {
  if (own.isCircular) yield 'it refers to itself';
  for (const { name, options, count } of own.calls) {
    if (!PARAMETERS[name]) yield `there is no function ${name}`;
    else if (count !== 1) yield `${name} takes one argument, and then options such as form: "…"`;
    if (name === 'NUMBER') continue;
    for (const option of Object.keys(options))
      if (!OPTIONS.includes(option)) yield `${name} has no option ${option}`;
    if (options.type && !LIST_TYPES.includes(options.type)) yield `there is no list type "${options.type}"`;
  }
  for (const use of own.shown) if (!isSupplied(use, english, false)) yield `the English has no ${use}`;
  for (const { on, keys, isForm } of own.selects) {
    if (!isSupplied(on, english, true)) yield `the English has no ${on} to select on`;
    if (isForm) continue;
    const theirs = keysOn(english, on);
    const isClosed = theirs.length > 0 && !theirs.includes('other') && !theirs.every(isPlural);
    const possible = KNOWN_KEYS.find(([selector]) => selector.test(on))?.[1] ?? (isClosed ? theirs : keys);
    for (const key of keys) if (key !== 'other' && !possible.includes(key)) yield `${on} is never [${key}]`;
    if (keys.every(isPlural) && keys.some((key) => CATEGORIES.includes(key)))
      for (const category of pluralCategories)
        if (!keys.includes(category)) yield `the plural of ${on} lacks [${category}]`;
  }
}

/** What the English says and the translation leaves out. Plurals and the game's words are each language's own affair. */
export function* omissions(own, english) {
  for (const use of english.shown) if (!own.shown.has(use)) yield `it does not show ${use}`;
  for (const command of english.commands)
    if (!own.commands.has(command)) yield `it does not name \`${command}\``;
  for (const on of new Set(english.selects.map((select) => select.on))) {
    if (on === '$game') continue;
    const theirs = keysOn(english, on);
    const needed = theirs.every(isPlural)
      ? theirs.filter((key) => isNumber(key) && !own.shown.has(on))
      : theirs.filter((key) => key !== 'other');
    const lacking = [...new Set(needed)].filter((key) => !keysOn(own, on).includes(key));
    if (lacking.length > 0) yield `the select on ${on} lacks ${lacking.map((key) => `[${key}]`).join(' ')}`;
  }
}
