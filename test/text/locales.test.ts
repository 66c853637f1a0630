import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Locale } from 'discord.js';
import { afterAll, expect, test } from 'vitest';
import { faultsIn } from '../../scripts/locale/faults.js';
import { LANGUAGES } from '../../src/text/locales.ts';

test.each(LANGUAGES)('$name has nothing missing, unknown or wrong', ({ folder }) => {
  expect(faultsIn(folder)).toEqual([]);
});

test('each language serves locales that Discord has, and no other language serves them', () => {
  const served = LANGUAGES.flatMap(({ discord }) => discord);
  expect(Object.values(Locale)).toEqual(expect.arrayContaining(served));
  expect(new Set(served).size).toBe(served.length);
});

const root = mkdtempSync(join(tmpdir(), 'crew-locales-'));
afterAll(() => rmSync(root, { recursive: true }));

function faultsOf(english, translated) {
  const [theirs, ours] = Object.entries({ en: english, de: translated }).map(([language, text]) => {
    const folder = join(root, language);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'all.ftl'), `${text}\n`);
    writeFileSync(join(folder, 'GLOSSARY.md'), '');
    writeFileSync(join(folder, 'language.json'), JSON.stringify({ name: language, discord: [language] }));
    return folder;
  });
  return faultsIn(ours, theirs).map(({ kind, id, detail }) => `${kind} ${id}: ${detail}`);
}

const select = (on, ...keys) =>
  `{ ${on} ->\n${keys.map((key, at) => `  ${at === keys.length - 1 ? '*' : ''}[${key}] x\n`).join('')}}`;

test.each([
  ['a = A\nb = B { $n }', 'a = A', 'missing b: B { $n }'],
  ['a = A\n  .short = S', 'a = A', 'missing a.short'],
  ['a = A', 'a = A\nb = B', 'unknown b'],
  ['a = A', 'a = A\n  .dative = D', 'unknown a.dative'],
  ['a = A', 'a = A\na = B', 'repeated a'],
  ['a = A', 'a = { A', 'syntax error'],
  ['a = A', 'a = { b }', 'refers to b'],
  ['a = A', 'a = { a }', 'refers to itself'],
  ['a = { $n }', 'a = { $m }', 'has no $m'],
  ['a = { $n }', 'a = A', 'does not show $n'],
  ['a = { TEXT($name) }', 'a = { TEXT($name) } { $name }', 'has no $name'],
  ['a = { NAME($seat) }', 'a = { CARD($seat) }', 'has no CARD($seat)'],
  ['a = { CARD("P3") }', 'a = { CARD("P4") }', 'does not show CARD("P3")'],
  ['a = { CARD($card) }', 'a = { CARD($card, form: "the") }', 'no card has the form .the'],
  ['a = { $n }', 'a = { WORT($n) }', 'no function WORT'],
  ['a = Use `/play`', 'a = Mit `/spielen`', 'does not name `/play`'],
  [
    `a = ${select('$bound', 'least', 'most', 'exactly')}`,
    `a = ${select('$bound', 'most', 'exactly')}`,
    'lacks [least]',
  ],
  [`a = ${select('$on', 'true', 'false')}`, `a = ${select('$on', 'ja', 'true', 'false')}`, 'never [ja]'],
  [`a = ${select('WHO($seat)', 'you', 'other')} { NAME($seat) }`, 'a = { NAME($seat) }', 'lacks [you]'],
  [`a = ${select('$n', 'one', 'other')}`, `a = ${select('$n', 'few', 'other')}`, 'lacks [one]'],
  ['command-play = Play', `command-play = ${'x'.repeat(101)}`, 'Discord allows 100'],
  ['lobby-join = Join', `lobby-join = { b }{ b }\nb = ${'x'.repeat(41)}`, 'Discord allows 80'],
])('%j as %j is caught', (english, translated, fault) => {
  expect(faultsOf(english, translated).join('\n')).toContain(fault);
});

test.each([
  [`a = ${select('$n', 'one', 'other')} { WORD($n) }`, 'a = { $n }'],
  ['a = A', `a = { b }\nb = ${select('$game', 'academy', 'other')}`],
  ['a = { $who }\nb = B', 'a = { FORM($who, form: "dative") }\nb = B\n  .dative = D'],
  ['a = { NAMES($seats) }', `a = { NAMES($seats) } ${select('COUNT($seats)', 'one', 'other')}`],
])('%j may be %j', (english, translated) => {
  expect(faultsOf(english, translated)).toEqual([]);
});
