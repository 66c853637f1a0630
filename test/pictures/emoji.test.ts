import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { cardEmoji } from '../../src/pictures/index.ts';
import { DECK, TRUMPS } from '../../src/rules/index.ts';

test('every card has a 128-pixel PNG of its own, and only the trumps differ between games', async () => {
  const all = (game) =>
    Promise.all(DECK.map(async (card) => (await cardEmoji(card, game)).toString('base64')));
  const [space, sea] = [await all('planet-nine'), await all('deep-sea')];
  expect(new Set(space).size).toBe(DECK.length);
  expect(DECK.filter((_, index) => space[index] !== sea[index])).toEqual(TRUMPS);
  const png = Buffer.from(space[0], 'base64');
  const { width, height } = await loadImage(png);
  expect([png.toString('ascii', 1, 4), width, height]).toEqual(['PNG', 128, 128]);
});
