import { expect, test } from 'vitest';
import { drawnNames } from '../../src/pictures/art/font.ts';

// No font has these, whatever is installed: a private-use character, and one that Unicode leaves unassigned.
const [PRIVATE, UNASSIGNED] = ['\u{10FFFD}', '\u0378'];

const drawn = (...names) =>
  drawnNames(names.map((name, seat) => ({ seat, name, standIn: `Seat ${seat + 1}` })));

test.each(['Chloé', 'Łukasz', 'Nguyễn', 'Дмитрий', 'Ελένη', '{B3} <@1>'])('%s is drawn as it is', (name) => {
  expect(drawn(name)).toEqual([name]);
});

test.each([
  [`Ana ${PRIVATE}`, 'Ana'],
  ['𝓐𝓷𝓪', 'Ana'],
  [PRIVATE + UNASSIGNED, 'Seat 2'],
  [PRIVATE.repeat(6), 'Seat 2'],
  ['\u200B\u3164\u2800', 'Seat 2'],
])('%j is drawn as %s', (name, expected) => {
  expect(drawn('Ben', name)).toEqual(['Ben', expected]);
});

test('names that differ only in what cannot be drawn stay distinct', () => {
  expect(drawn('Ana', `Ana ${PRIVATE}`, `Ana ${UNASSIGNED}`)).toEqual(['Ana', 'Seat 2', 'Seat 3']);
});
