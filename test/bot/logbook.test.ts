import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { insertCrew } from '../../src/store/queries/crews.ts';
import { evening } from '../support/evening.ts';
import { said } from '../support/text.ts';
import { giveUp, win } from '../support/winning.ts';

const refusal = (reason) => ({ ephemeral: true, text: expect.stringContaining(reason) });
const names = (choices) => choices.map(({ name }) => name);

const DATE = expect.stringMatching(/^<t:\d+:d>$/);
const facts = (...all) => all.join(' · ');
const attempts = (count) => said('logbook-attempts', { attempts: count });
const tag = (name) => `*${said(`logbook-tag.${name}`)}*`;
const factsOf = (text, mission) =>
  text
    .split('\n')
    .find((line) => line.includes(`**${said('logbook-mission', { mission })}**`))
    .split(' · ')
    .slice(1);

test('a group starts at mission 23, takes a guest, and finds it all in its logbook', async () => {
  const night = await evening();
  const { ana, ben, cleo, dev } = night;
  const entered = await ana.slash('logbook record', {
    mission: 22,
    attempts: 3,
    distress: true,
    crew: ' Night  Owls ',
  });
  expect(entered.text.split('\n')).toEqual([
    said('logbook-entered', {
      crew: 'Night Owls',
      mission: 22,
      attempts: 3,
      distress: true,
      won: true,
      next: 23,
    }),
    said('logbook-new-crew'),
  ]);

  const crew = await night.gather(3);
  await ana.press('Continue together');
  await ana.press('Start');
  await giveUp(crew);
  await ana.press('More');
  await dev.press(
    'Join',
    await ana.press('Change seats').then(() => dev.sees(said('lobby-seats', { taken: 3, max: 5 }))),
  );
  await dev.sees('Mission 23');
  expect(await dev.press('Continue together')).toMatchObject(refusal('Only a member'));
  await ben.press('Play as guest');
  await ana.slash('table options', { 'all-tricks': true });
  await ana.press('Start', night.board());
  await giveUp([ana, ben, cleo, dev]);

  const { text } = await dev.slash('logbook show', { crew: 'NIGHT OWLS' });
  expect(text).toContain(
    facts(
      said('logbook-missions-won', { won: 1, all: 50 }),
      attempts(6),
      said('logbook-distress-signals', { count: 1 }),
    ),
  );
  expect(factsOf(text, 22)).toEqual([attempts(4), said('logbook-distress'), DATE, 'Ana', tag('by-hand')]);
  expect(factsOf(text, 23)).toEqual([
    attempts(2),
    DATE,
    'Ana, Ben, Cleo and Dev',
    tag('guest'),
    tag('all-tricks'),
  ]);
  expect(await dev.slash('logbook record', { crew: 'night owls', mission: 23 })).toMatchObject(
    refusal('Only the members'),
  );
  expect((await cleo.slash('logbook record', { mission: 23 })).text).toContain('24');
});

test('crews are listed, suggested, renamed and disbanded', async () => {
  const night = await evening();
  const { ana, ben, fay } = night;
  expect((await fay.slash('logbook show')).text).toContain(said('logbook-no-crews'));
  expect(await fay.slash('logbook export')).toMatchObject(refusal('no crew'));
  await ana.slash('logbook record', { mission: 11, crew: 'Red Comets' });
  await ben.slash('logbook record', { mission: 1, crew: 'Blue Comets' });

  expect((await fay.slash('logbook show')).text).toMatch(/Comets.*Comets/);
  expect(names(await ana.autocomplete('logbook show', 'crew', ' COM'))).toEqual([
    'Red Comets',
    'Blue Comets',
  ]);
  expect(names(await ana.autocomplete('play', 'crew', ''))).toEqual(['Red Comets']);
  expect((await ana.autocomplete('play', 'mission', ''))[0]).toEqual({
    value: 12,
    name: expect.stringContaining('4 tasks'),
  });
  const fives = await ana.autocomplete('logbook record', 'mission', '5', { crew: '\0' });
  expect(fives.map(({ value }) => value)).toEqual([5, 50]);

  expect(await ana.slash('logbook rename', { name: 'blue  comets' })).toMatchObject(refusal('taken'));
  expect(await ana.slash('logbook rename', { name: ' ' })).toMatchObject(refusal('1 to 40'));
  expect(await ben.slash('logbook rename', { name: 'Mine', crew: 'Red Comets' })).toMatchObject(
    refusal('Only the members'),
  );
  expect((await ana.slash('logbook rename', { name: 'RED COMETS' })).text).toContain('RED COMETS');

  expect(await ben.slash('logbook disband', { crew: 'red comets' })).toMatchObject(
    refusal('Only the members'),
  );
  const { message: open } = await ben.slash('logbook show', { crew: 'red comets' });
  await ana.slash('logbook disband');
  expect(await night.database.prisma.crew.count()).toBe(2);
  await ana.press('Disband');
  expect(await ana.slash('logbook show', { crew: 'red comets' })).toMatchObject(refusal('no crew called'));
  expect(await ben.press(/Academy/, open)).toMatchObject(refusal('gone'));

  const { general } = night.sandbox.addServer('Elsewhere');
  expect((await ben.goTo(general).slash('logbook show')).text).toContain(said('logbook-no-crews'));
});

test('a logbook of 5,000 attempts shows and exports whole', async () => {
  const night = await evening();
  const { ana, database } = night;
  const crewId = 'veterans';
  const crew = { id: crewId, name: 'Veterans', members: [ana] };
  await insertCrew(database.prisma, crew, night.sandbox.server.id, new Date(0));
  const rows = Array.from({ length: 5000 }, (_, index) => ({
    id: `old-${index}`,
    crewId,
    game: 'planet-nine',
    mission: Math.floor(index / 100) + 1,
    outcome: index % 100 === 99 ? 'won' : 'lost',
    playedAt: new Date(index * 1000),
  }));
  // In batches, so that the bot on this thread is not starved meanwhile.
  for (let from = 0; from < rows.length; from += 100) {
    await database.prisma.attempt.createMany({ data: rows.slice(from, from + 100) });
    await setImmediate();
  }
  for (const [seat, { name }] of night.people.slice(0, 4).entries()) {
    await database.prisma.$executeRawUnsafe(
      `INSERT INTO "Participant" ("attemptId", "seat", "name") SELECT "id", ${seat}, '${name}' FROM "Attempt"`,
    );
  }

  const pages = [await ana.slash('logbook show')];
  while (pages.at(-1).buttons.some(({ label, disabled }) => label === 'Next' && !disabled))
    pages.push(await ana.press('Next'));
  const { files } = await ana.slash('logbook export');

  expect(pages[0].text).toContain(facts(said('logbook-missions-won', { won: 50, all: 50 }), attempts(5000)));
  const whole = pages.map(({ text }) => text).join('\n');
  for (let mission = 1; mission <= 50; mission++)
    expect(factsOf(whole, mission)).toEqual([attempts(100), DATE, 'Ana, Ben, Cleo and Dev']);
  expect(files[0].bytes.toString().match(/planet-nine.*Ana \/ Ben \/ Cleo \/ Dev/g)).toHaveLength(5000);
});

test('finishing mission 50, here on a winnable deal, is an occasion', async () => {
  const night = await evening();
  await night.ana.slash('logbook record', { mission: 49, attempts: 2 });
  await night.begin(4, {}, { 'winnable-deals': true });
  await win(night);

  const board = await night.fay.sees('🏆');
  expect(board.text).toMatch(/2 missions won, in 3 attempts/);
  expect(board.buttons.map(({ label }) => label)).not.toContain('Next mission');
  expect(factsOf((await night.fay.press('Logbook')).text, 50)).toContain(tag('winnable'));
});
