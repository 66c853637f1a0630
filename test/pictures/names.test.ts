import { expect, test } from 'vitest';
import { drawnName } from '../../src/pictures/art/font.ts';
import { nameOf } from '../../src/pictures/words.ts';

// No font has these, whatever is installed: a private-use character, and one that Unicode leaves unassigned.
const [PRIVATE, UNASSIGNED] = ['\u{10FFFD}', '\u0378'];

test.each(['Chloé', 'Łukasz', 'Nguyễn', 'Дмитрий', 'Ελένη', '{B3} <@1>'])('%s is drawn as it is', (name) => {
  expect(drawnName([name], 0)).toBe(name);
});

test.each([
  [`Ana ${PRIVATE}`, 'Ana'],
  ['𝓐𝓷𝓪', 'Ana'],
  ['\u202EAna\nBen', 'Ana Ben'],
  [PRIVATE + UNASSIGNED, 'Seat 2'],
  [PRIVATE.repeat(30), 'Seat 2'],
  ['\u200B\u3164\u2800', 'Seat 2'],
  ['', 'Seat 2'],
  [undefined, 'Seat 2'],
])('%j is drawn as %s', (name, drawn) => {
  expect(drawnName(['Ben', name], 1)).toBe(drawn);
});

test('a long name is cut between characters', () => {
  expect(nameOf(['Wolfgang Amadeus Mozart'], 0)).toBe('Wolfgang Amadeus Mo…');
  expect(nameOf([`a${'🇳🇿'.repeat(9)}`], 0)).toMatch(/^a(🇳🇿)+…$/u);
});
