import { expect, test } from 'vitest';
import { drawnNames, fontOf } from '../../src/pictures/art/font.ts';
import { piecesOf } from '../../src/pictures/art/wording.ts';

// No font has these, whatever is installed: a private-use character, and one that Unicode leaves unassigned.
const [PRIVATE, UNASSIGNED] = ['\u{10FFFD}', '\u0378'];

const drawn = (...names) =>
  drawnNames(names.map((name, seat) => ({ seat, name, standIn: `Seat ${seat + 1}` })));

test.each(['Chloé', 'Łukasz', 'Nguyễn', 'Дмитрий', 'Ελένη', 'さくら', '髙橋タケシ', '{B3} <@1>'])(
  '%s is drawn as it is',
  (name) => {
    expect(drawn(name)).toEqual([name]);
  },
);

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

test('a text names only the slices of the Japanese font that it needs', () => {
  const slices = (text) => fontOf(text, { size: 20 }).match(/crew-jp-/g)?.length ?? 0;
  expect(['Chloé…', 'ののの', 'の鰯'].map(slices)).toEqual([0, 1, 2]);
});

test('Japanese breaks between phrases, and never before a stop', () => {
  expect(piecesOf(['最初の3トリックを取らない。（予想は、ひみつ）']).join('|')).toBe(
    '最初の|3トリックを|取らない。|（予想は、|ひみつ）',
  );
});
