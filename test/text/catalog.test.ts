import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalog } from '../../src/text/catalog.ts';
import { ENGLISH, loadCatalog, sourcesOf } from '../../src/text/locales.ts';
import { seatNames, shortNames } from '../../src/text/names.ts';
import { madeUpLanguages } from '../support/languages.ts';
import { english } from '../support/text.ts';

const context = {
  game: 'deep-sea',
  names: ['*Ana', 'Ben', 'Cleo'],
  reader: 1,
  escape: (text) => `<${text}>`,
};
const format = (pattern, args, options) =>
  new Catalog('en-GB', [...sourcesOf(ENGLISH), `it = ${pattern}`], options).format(
    { id: 'it', args },
    context,
  );

test.each([
  ['{ NAMES($seats) }', { seats: [0, 1, 2] }, '<*Ana>, <Ben> and <Cleo>'],
  ['{ CARDS($cards, type: "or") }', { cards: ['P7', 'R1'] }, 'Pink 7 or Submarine 1'],
  ['{ CAPITAL(radio) } { TEXT($name) }', { name: '@all' }, 'Sonar <@all>'],
  ['{ WHO($seat) ->\n [you] me\n *[other] them\n }', { seat: 1 }, 'me'],
  ['{ COUNT($seats) ->\n [one] is\n *[other] are\n }', { seats: [2] }, 'is'],
  ['{ LIST($all) }', { all: [{ id: 'name-player', args: { name: 'Al' } }, { markup: '**' }] }, '<Al> and **'],
  ['{ prose }', { text: '{0} won {B3} by {radio}.' }, '<*Ana> won Blue 3 by sonar.'],
])('%s', (pattern, args, expected) => {
  expect(format(pattern, args)).toBe(expected);
});

const FORMS = `
card = { CAPITAL(suit) } { $rank }
    .the = the { card }
number-word = { $number }
    .f = { $number }e
seat-name = { $name }
    .of = { $name }’s
who-crew = crew
    .number = plural
`;

test.each([
  ['{ CARD($card, form: "the") }', { card: 'B3' }, 'the Blue 3'],
  ['{ KINDS($of, form: "a", join: " nor ") }', { of: ['P', 8] }, 'a pink nor an 8'],
  ['{ KINDS($of, form: "the", type: "commas") }', { of: ['P', 'B3'] }, 'pink, the Blue 3'],
  ['{ KINDS($of, type: "first") }', { of: ['P', 8] }, 'pink'],
  ['{ WORD($n, form: "f") } { NAME($n, form: "of") }', { n: 1 }, '1e <Ben>’s'],
  ['{ FORM($who, form: "number") }', { who: { id: 'who-crew' } }, 'plural'],
  ['{ FORM($who, form: "number") }', { who: { id: 'who-owner' } }, 'the owner'],
])('a language has forms of its own: %s', (pattern, args, expected) => {
  expect(format(pattern + FORMS, args)).toBe(expected);
});

test('what a later source lacks comes from the earlier, be it an attribute or referred to', () => {
  const catalog = new Catalog('de', [
    'a = A\n  .x = X\n  .y = Y\nb = B',
    'a =\n  .x = Ix { a.y } { b } { a }',
  ]);
  expect(catalog.format({ id: 'a.x' })).toBe('Ix Y B A');
});

test('English that stands in keeps its singular, in a language that has none', () => {
  const [, language] = madeUpLanguages({ ja: { text: '' } });
  const one = { id: 'table-tricks-won', args: { tricks: 1 } };
  expect(loadCatalog(language).format(one)).toBe(english.format(one));
});

test('a missing argument throws, unless someone is there to hear of it', () => {
  const errors = [];
  expect(() => format('Hello { $who }')).toThrow('who');
  expect(format('Hello { $who }', {}, { onError: (error) => errors.push(error) })).toContain('Hello');
  expect(errors).toHaveLength(1);
});

const players = (names) => names.map((name) => ({ kind: 'player', name }));

test('people with one name, or the dummy’s, are numbered by seat', () => {
  expect(seatNames(english, players(['Sam', 'Ana', 'sam']))).toEqual(['Sam 1', 'Ana', 'sam 3']);
  expect(seatNames(english, players(['Dummy', 'Ana']), 3)).toEqual(['Dummy 1', 'Ana', 'Dummy 3']);
});

test('names that begin alike keep their ends when cut', () => {
  expect(shortNames(['Commander Shepard', 'Commander Spock', 'Commodore Bo'], 9)).toEqual([
    'Comma…ard',
    'Comma…ock',
    'Commodor…',
  ]);
});

test('whatever people are called, every label is distinct and fits', () => {
  const name = fc.array(fc.constantFrom('Sam', 'Samanthaaaaa', ' 1', ' 2', '2', '🚀'), { maxLength: 4 });
  const property = fc.property(fc.array(name, { minLength: 2, maxLength: 5 }), (parts) => {
    const labels = shortNames(seatNames(english, players(parts.map((one) => one.join('')))), 10);
    expect(new Set(labels).size).toBe(labels.length);
    for (const label of labels) expect(label.length).toBeLessThanOrEqual(10);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
