import { expect, test } from 'vitest';
import { missionText } from '../../src/discord/screens/help/mission.ts';
import { allPages, keyOf, pageScreen, wordsOf } from '../../src/discord/screens/help/pages.ts';
import { findPages } from '../../src/discord/screens/help/search.ts';
import { writerFor } from '../../src/discord/screens/writer.ts';
import { planFor } from '../../src/rules/index.ts';
import { send, textOf } from '../screens/support.ts';
import { evening } from '../support/evening.ts';
import { label, said, style } from '../support/text.ts';
import { ROUNDABOUT, SLOPPY } from './questions.ts';

const keysFor = (question, game = 'planet-nine') => findPages(question, game, style).map(keyOf);

const missed = (questions, within) =>
  questions.filter(
    ([question, wanted, game]) =>
      !keysFor(question, game)
        .slice(0, within)
        .some((key) => `/${key}`.endsWith(`/${wanted.replace(' ', '/')}`)),
  );

test('at least 57 of 60 sloppy questions find their page first', () => {
  expect(SLOPPY).toHaveLength(60);
  expect(missed(SLOPPY, 1).length, `${missed(SLOPPY, 1)}`).toBeLessThanOrEqual(3);
});

test('a roundabout question finds its page among the three on offer', () => {
  expect(missed(ROUNDABOUT, 3)).toEqual([]);
});

test('every page fits, in its own game’s words, and a topic is found by its title', () => {
  const pages = allPages();
  expect(new Set(pages.map(keyOf)).size).toBe(pages.length);
  for (const page of pages) {
    const screen = pageScreen(
      page,
      [pages[0], pages.at(-1)].filter((other) => other !== page),
      style,
    );
    send(screen);
    if (page.game !== 'planet-nine') expect(textOf(screen)).not.toMatch(/commander|rocket|radio/i);
    if (page.kind === 'topic') expect(keysFor(wordsOf(page, style).title, page.game)[0]).toBe(keyOf(page));
  }
});

test('the Academy’s help has the basics of play, and no word of the campaigns', () => {
  const table = { game: 'academy' };
  const help = missionText(planFor({ game: 'academy', players: 2 }), writerFor(style, table));
  const pages = allPages().filter(({ game }) => game === 'academy');

  for (const topic of ['academy', 'tricks', 'trumps', 'radio'])
    expect(help).toContain(said(`topic-${topic}`, {}, table));
  for (const text of [help, ...pages.map((page) => textOf(pageScreen(page, [], style)))])
    expect(text).not.toMatch(/mission|attempt|campaign|draft/i);
});

test('a number matches only itself, and only as what it is said to be', () => {
  expect(keysFor('mission 1')).toEqual(['planet-nine/1', 'deep-sea/1']);
  expect(keysFor('12', 'deep-sea')).toEqual(['deep-sea/12', 'task/12', 'planet-nine/12']);
  expect(['mission 51', 'task 97', 'xyzzy'].flatMap((question) => keysFor(question))).toEqual([]);
});

test('what the first release’s autocomplete sent still finds its page', () => {
  const topics =
    'basics tricks trumps tasks tokens radio dead-zone distress choosing hand-over dummy slow-games';
  for (const name of topics.split(' ')) expect(keysFor(name)[0]).toBe(`planet-nine/${name}`);
  for (const value of ['deep-sea radio', 'deep-sea 5', 'planet-nine 12', 'task 45'])
    expect(keysFor(value)[0]).toBe(value.replace(' ', '/'));
});

test('/rules shows the best page, and its buttons turn to the next two and back', async () => {
  const { ana } = await evening();
  const sea = { game: 'deep-sea' };

  const first = await ana.slash('rules', { topic: '12' });
  const titles = [
    label('help-mission', { mission: 12 }, sea),
    expect.stringContaining(label('help-task.label', { task: 12 })),
  ];
  expect(first.buttons.map((button) => button.label)).toEqual(titles);
  const task = await ana.press(first.buttons[1].label, first.message);
  expect(task.text).toContain(said('help-task', { task: 12 }));
  expect((await ana.press(label('help-mission', { mission: 12 }), first.message)).text).toBe(first.text);

  expect((await ana.slash('rules')).text).toContain(said('topic-basics'));
  const [sonar] = await ana.autocomplete('rules', 'topic', 'sona');
  expect((await ana.slash('rules', { topic: sonar.value })).text).toContain(said('topic-radio', {}, sea));
  expect((await ana.slash('rules', { task: 48 })).text.match(/\b(23|28|31)\b/g)).toHaveLength(3);
  expect((await ana.slash('rules', { mission: 51 })).text).toContain(
    said('mission-out-of-range', { max: 50 }),
  );
  expect((await ana.slash('rules', { topic: '**xyzzy' })).text).toContain(
    said('no-such-topic', { name: '**xyzzy' }),
  );
  expect((await ana.slash('rules', { topic: 'x'.repeat(6000) })).text).toContain('⚠️');
});

test.each(['deep-sea', 'academy'])(
  '/rules speaks of %s at its table, and in its players’ DMs',
  async (game) => {
    const night = await evening();
    const [ana] = await night.gather(1, { game });
    const ask = async (person, options) => (await person.slash('rules', options)).text;
    const sonar = said('topic-radio', {}, { game });

    expect(await ask(night.fay, { mission: 17 })).toContain(label('game-name', { game: 'deep-sea' }));
    expect(await ask(night.fay, { topic: 'tokens' })).toContain(sonar);
    expect(await ask(night.fay, { topic: 'tokens', game: 'planet-nine' })).toContain(said('topic-tokens'));
    expect(await ask(ana.goToDm(), { topic: 'tokens' })).toContain(sonar);
    expect(await ask(night.fay.goToDm(), { topic: 'tokens', game })).toContain(sonar);
  },
);
