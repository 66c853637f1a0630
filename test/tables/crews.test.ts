import { describe, expect, test } from 'vitest';
import { crewName, nameKey } from '../../src/crews/names.ts';
import { disband, rename } from '../../src/runtime/crews.ts';
import { tableView } from '../../src/tables/views.ts';
import { ana, ben, cleo, dev, eli, server } from '../support/crews.ts';

const lobbyOf = (table) => {
  const { crewName, plan, offer } = tableView(table).lobby;
  return { crewName, game: plan.game, mission: plan.mission, offer: offer?.choice ?? null };
};
const membersOf = ({ attempt }) => attempt.crew.members.map(({ name }) => name).sort();

/** Ana, Ben and Cleo are the Comets, and have got to mission 8. */
async function withComets(options) {
  const home = await server(options);
  await home.giveUp(await home.begin([ana, ben, cleo], { crew: 'Comets' }));
  await home.record(ana, 7);
  return home;
}

describe('a crew’s name', () => {
  test.each([
    ['  the   Comets ', 'THE COMETS'],
    ['Straße', 'STRAẞE'],
    ['Straße', 'strasse'],
    ['Café', 'CAFE\u0301'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Ｃｏｍｅｔｓ', 'com\u200bets\u200d'],
    ['❤️ Crew', '❤\u00a0crew'],
  ])('%s is the same as %s', (one, other) => expect(nameKey(crewName(one))).toBe(nameKey(crewName(other))));

  test.each([' ', '\u200b', '\u3164', '\u2800', '\0', '\ud800', 'x'.repeat(41)])('%j is refused', (typed) =>
    expect(() => crewName(typed)).toThrow('bad-crew-name'),
  );

  test('forty emoji fit, and a joined one stays whole', () => {
    for (const name of ['🚀'.repeat(40), '👩‍🚀 Crew']) expect(crewName(name)).toBe(name);
  });
});

test('the same people resume their crew, whoever hosts and wherever they sit', async () => {
  const home = await withComets();
  await home.begin([ana, ben, cleo, dev], { crew: 'Four' });

  const expected = { crewName: 'Comets', game: 'planet-nine', mission: 8, offer: null };
  expect(lobbyOf(await home.gather([cleo, ana, ben]))).toEqual(expected);
  expect(lobbyOf(await home.gather([dev, cleo, ana, ben]))).toMatchObject({ crewName: 'Four', mission: 1 });
});

test('the game is the seated crew’s, not that of its host’s other crew, nor of a one-off', async () => {
  const home = await withComets();
  await home.giveUp(await home.begin([ana, ben, cleo], { difficulty: 5 }));
  await home.begin([ana, dev, eli], { game: 'deep-sea' });

  expect(lobbyOf(await home.gather([ana, ben, cleo]))).toMatchObject({ game: 'planet-nine', mission: 8 });
  expect(lobbyOf(await home.gather([ana, dev, eli]))).toMatchObject({ game: 'deep-sea', mission: 1 });
  expect(lobbyOf(await home.gather([ana, ben, cleo], { game: 'deep-sea' }))).toMatchObject({
    crewName: 'Comets',
    game: 'deep-sea',
    mission: 1,
  });
});

test.each([
  ['join', 'Comets', 8, ['Ana', 'Ben', 'Dev', 'Cleo'], []],
  ['guest', 'Comets', 8, ['Ana', 'Ben', 'Cleo'], ['guest']],
  ['new', expect.not.stringMatching(/^Comets$/), 1, ['Ana', 'Ben', 'Dev'], []],
])('a newcomer and the choice %s', async (choice, name, mission, members, tags) => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben, dev]);
  expect(lobbyOf(lobby).offer).toBe('guest');

  await home.act(lobby, ben, { type: 'crew', choice });
  const table = await home.act(lobby, ana, 'start');

  expect(table.attempt).toMatchObject({ crew: { name }, tags, state: { plan: { mission } } });
  expect(membersOf(table)).toEqual(members.sort());
  expect(await home.db.crew.count()).toBe(choice === 'new' ? 2 : 1);
});

test('a newcomer cannot take themself into a crew', async () => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben, dev]);
  await expect(home.act(lobby, dev, { type: 'crew', choice: 'join' })).rejects.toThrow('only-members-admit');
  await expect(home.gather([dev], { crew: ' COMETS' })).rejects.toThrow('crew-name-is-others');
});

test('a new crew chosen for a newcomer is forgotten when they leave', async () => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben, cleo, dev]);
  await home.act(lobby, ana, { type: 'crew', choice: 'new' });

  expect(lobbyOf(await home.act(lobby, dev, 'leave'))).toMatchObject({ crewName: 'Comets', mission: 8 });
});

test('a change of seats keeps the crew, though it was renamed or most of it has left', async () => {
  const home = await withComets();
  const named = await home.giveUp(await home.begin([ana, ben, cleo], { crew: 'comets' }));
  await rename(home.store, home.enquiry(ben), 'Meteors');
  expect(lobbyOf(await home.act(named, ana, 'change-seats'))).toMatchObject({
    crewName: 'Meteors',
    mission: 8,
  });

  const found = await home.giveUp(await home.begin([ana, ben]));
  await home.act(found, ben, 'leave');
  expect(lobbyOf(await home.act(found, dev, 'join'))).toMatchObject({
    crewName: 'Meteors',
    mission: 8,
    offer: 'guest',
  });
});

test('a change of seats keeps a crew that split off from the one named', async () => {
  const home = await withComets();
  const lobby = await home.gather([ana, dev, eli], { crew: 'Comets' });
  await home.act(lobby, dev, { type: 'crew', choice: 'new' });
  const ended = await home.giveUp(await home.act(lobby, ana, 'start'));

  expect(lobbyOf(await home.act(ended, ana, 'change-seats'))).toMatchObject({
    crewName: ended.attempt.crew.name,
    mission: 1,
    offer: null,
  });
});

test('a member is listed under the name that they last played with', async () => {
  const home = await withComets();
  await home.begin([ana, { ...ben, name: 'Benedict' }, cleo]);
  expect((await home.logbook(ana)).crew.members.map(({ name }) => name)).toEqual(['Ana', 'Benedict', 'Cleo']);
});

test('a crew is disbanded only between attempts, and its table then takes seats anew', async () => {
  const home = await withComets();
  const table = await home.begin([ana, ben, cleo]);
  const { id } = table.attempt.crew;
  await expect(disband(home.tables, id, ana)).rejects.toThrow('crew-in-mid-attempt');
  await home.giveUp(table);
  await expect(disband(home.tables, id, dev)).rejects.toThrow('members-only');

  await disband(home.tables, id, ana);

  expect(await home.db.attempt.count()).toBe(0);
  expect(lobbyOf(await home.act(table, ana, 'go-on'))).toMatchObject({ crewName: null, mission: 1 });
});

test('a server at its limit of crews founds no more, and its crews play on', async () => {
  const home = await withComets({ limits: { crewsPerServer: 1 } });
  await expect(home.begin([dev, eli])).rejects.toThrow('too-many-crews');
  await expect(home.record(dev, 3)).rejects.toThrow('too-many-crews');
  expect((await home.begin([ana, ben, cleo])).attempt.crew.name).toBe('Comets');
});
