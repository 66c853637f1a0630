import { expect, test } from 'vitest';
import { articlesAbout } from '../../src/discord/screens/help/rulebook.ts';
import { send, textOf } from './support.ts';

test.each(['planet-nine', 'deep-sea'])('every article of %s fits, and is found by its own value', (game) => {
  const articles = articlesAbout('', game);

  expect(articles.length).toBeGreaterThan(50 + 32 + 96);
  expect(new Set(articles.map(({ value }) => value)).size).toBe(articles.length);
  for (const { value, screen } of articles) {
    send(screen());
    expect(textOf(screen())).not.toMatch(/[{}]|undefined/);
    if (/^(deep-sea|task) /.test(value)) expect(textOf(screen())).not.toMatch(/commander|rocket|radio/i);
  }
  for (const { value } of articles.filter((_, index) => index < 25 || index % 10 === 0))
    expect(articlesAbout(value, game)[0].value).toBe(value);
});

test.each([
  ['radio', 'planet-nine', 'Radio'],
  ['sonar', 'planet-nine', 'Sonar'],
  ['submarine', 'planet-nine', 'Submarines, the trumps'],
  ['follow', 'planet-nine', 'Tricks and following suit'],
  ['DEAD z', 'planet-nine', 'Dead zone'],
  ['mission 12', 'planet-nine', 'Planet Nine mission 12:'],
  ['mission 12', 'deep-sea', 'Deep Sea mission 12:'],
  ['deep sea 5', 'planet-nine', 'Deep Sea mission 5:'],
  ['task 45', 'planet-nine', 'Task 45:'],
  ['predict secret', 'planet-nine', 'Task 91:'],
])('“%s” in %s finds “%s” first', (typed, game, name) => {
  expect(articlesAbout(typed, game)[0].name.slice(0, name.length)).toBe(name);
});

test('nonsense finds nothing', () => {
  expect(articlesAbout('xyzzy', 'planet-nine')).toEqual([]);
});
