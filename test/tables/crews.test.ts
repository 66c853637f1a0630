import { describe, expect, test } from 'vitest';
import { crewName, nameKey, nearlyNamed } from '../../src/crews/names.ts';
import { disband, rename } from '../../src/runtime/crews/crews.ts';
import { finishedAttempt } from '../../src/runtime/lookup.ts';
import { readTable, stored } from '../../src/store/format/index.ts';
import { tableView } from '../../src/tables/views.ts';
import { ana, ben, cleo, dev, eli, server } from '../support/crews.ts';

const lobbyOf = (table) => {
  const { crewName, plan, guests } = tableView(table).lobby;
  return { crewName, game: plan.game, mission: plan.mission, guests: guests.length };
};
const choose = (choice, more) => ({ type: 'crew', choice, ...more });
const COMETS = { crewName: 'Comets', game: 'planet-nine', mission: 8 };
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

  test.each([
    ['Owl', 'Owls'],
    ['Olws', 'Owls'],
    ['the owls!', 'Owls'],
    ['NightShfit', 'Night Shift'],
    ['Cometes', 'Comètes'],
    ['Cats', undefined],
    ['Day Shift', undefined],
    ['B', undefined],
  ])('%s may be a slip for %s', (typed, meant) => {
    const crews = ['Owls', 'Night Shift', 'Comètes', 'A'].map((name) => ({ name }));
    expect(nearlyNamed(typed, crews)?.name).toBe(meant);
  });

  test('forty emoji fit, and a joined one stays whole', () => {
    for (const name of ['🚀'.repeat(40), '👩‍🚀 Crew']) expect(crewName(name)).toBe(name);
  });
});

test('a member alone in a lobby already has their crew and its place', async () => {
  const home = await withComets();
  expect(lobbyOf(await home.gather([cleo]))).toEqual({ ...COMETS, guests: 0 });
});

test('an unfinished training is shown before its players have sat down', async () => {
  const home = await server();
  await home.act(await home.giveUp(await home.begin([ana, ben, cleo], { game: 'academy' })), ana, 'close');
  expect(tableView(await home.gather([ben]))).toMatchObject({
    game: 'academy',
    lobby: { trainings: [{ players: 3, rounds: 1 }] },
  });
});

test('two of four and a guest play as the crew, and found no other', async () => {
  const home = await server();
  await home.giveUp(await home.begin([ana, ben, cleo, dev], { crew: 'Owls' }));
  await home.record(ana, 21);

  const table = await home.begin([ana, ben, eli]);

  expect(table.attempt).toMatchObject({
    crew: { name: 'Owls' },
    tags: ['guest'],
    state: { plan: { mission: 22 } },
  });
  expect(await home.db.crew.count()).toBe(1);
});

test('nobody’s sitting down or leaving changes the crew', async () => {
  const home = await withComets();
  const four = await home.gather([dev, ana]);
  await home.giveUp(await home.act(four, dev, 'start'));
  const lobby = await home.gather([ana], { crew: 'Comets' });

  expect(lobbyOf(await home.act(lobby, dev, 'join'))).toEqual({ ...COMETS, guests: 1 });
  await home.act(lobby, eli, 'join');
  expect(lobbyOf(await home.act(lobby, ana, 'leave'))).toEqual({ ...COMETS, guests: 2 });
  await expect(home.act(lobby, dev, 'start')).rejects.toThrow('no-member-seated');
});

test('a person’s latest crew is the one that they themself last played with', async () => {
  const home = await withComets();
  await home.giveUp(await home.begin([ana, dev], { crew: 'Pair' }));
  await home.giveUp(await home.begin([ben, cleo]));
  expect(lobbyOf(await home.gather([ana])).crewName).toBe('Pair');
});

test('the host alone switches crew, and the game follows unless one was asked for', async () => {
  const home = await withComets();
  const comets = (await home.logbook(ana)).crew.id;
  const { attempt } = await home.begin([ana, dev], { crew: 'Divers', game: 'deep-sea' });
  const others = (await home.begin([eli, dev])).attempt.crew.id;
  const lobby = await home.gather([ana, ben]);
  expect(tableView(lobby).lobby.hostCrews.map(({ id }) => id)).toEqual([attempt.crew.id, comets]);

  const toComets = choose('own', { crewId: comets });
  await expect(home.act(lobby, ben, toComets)).rejects.toThrow('host-only');
  await expect(home.act(lobby, ana, choose('own', { crewId: others }))).rejects.toThrow('crew-not-yours');
  expect(lobbyOf(await home.act(lobby, ana, toComets))).toMatchObject(COMETS);

  const asked = await home.gather([ana], { game: 'deep-sea' });
  expect(lobbyOf(await home.act(asked, ana, toComets))).toMatchObject({ game: 'deep-sea', mission: 1 });
});

test('a one-off game founds no crew, goes on from mission to mission, and can be debriefed', async () => {
  const home = await server();
  const lobby = await home.gather([ana, ben, cleo]);
  await home.act(lobby, ana, choose('one-off'));
  const again = await home.act(await home.giveUp(await home.act(lobby, ana, 'start')), ana, 'go-on');
  expect(again.attempt).toMatchObject({ crew: null, number: 2, tags: [] });

  const { id, board, attempt } = await home.win(again);

  expect(await finishedAttempt(home.store, id, board)).toMatchObject({
    scope: 'server',
    number: attempt.number,
  });
  expect(lobbyOf(await home.act(lobby, ana, 'change-seats'))).toMatchObject({ crewName: null, mission: 2 });
  expect(await home.db.crew.count()).toBe(0);
});

test.each([
  ['join', 'Comets', 8, ['Ana', 'Ben', 'Dev', 'Cleo'], []],
  ['guest', 'Comets', 8, ['Ana', 'Ben', 'Cleo'], ['guest']],
  ['new', expect.not.stringMatching(/^Comets$/), 1, ['Ana', 'Ben', 'Dev'], []],
])('a guest and the choice %s', async (choice, name, mission, members, tags) => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben, dev]);

  await home.act(lobby, ana, choose(choice));
  const table = await home.act(lobby, ana, 'start');

  expect(table.attempt).toMatchObject({ crew: { name }, tags, state: { plan: { mission } } });
  expect(membersOf(table)).toEqual(members.sort());
  expect(await home.db.crew.count()).toBe(choice === 'new' ? 2 : 1);
});

test('a stranger who joins and plays gains no say over the crew', async () => {
  const home = await server();
  await home.record(ana, 21, { crew: 'Owls' });
  const lobby = await home.gather([ana, dev]);
  await expect(home.act(lobby, dev, choose('join'))).rejects.toThrow('only-members-admit');

  const table = await home.giveUp(await home.act(lobby, ana, 'start'));

  expect(membersOf(table)).toEqual(['Ana']);
  await expect(rename(home.tables, home.enquiry(dev, 'Owls'), 'Mine')).rejects.toThrow('members-only');
  await expect(home.record(dev, 21, { crew: 'Owls', attempts: 0 })).rejects.toThrow('members-only');
  await expect(disband(home.tables, table.attempt.crew.id, dev)).rejects.toThrow('members-only');
  await expect(home.gather([dev], { crew: ' OWLS' })).rejects.toThrow('crew-name-is-others');
});

test('Continue together takes in only the guests that it was shown with', async () => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben, dev]);
  const shown = choose('join', { guests: tableView(lobby).lobby.guests.map(({ key }) => key) });
  await home.act(lobby, eli, 'join');

  expect(lobbyOf(await home.act(lobby, ben, shown)).guests).toBe(1);

  expect((await home.logbook(dev)).crew.members.map(({ name }) => name)).toEqual([
    'Ana',
    'Ben',
    'Cleo',
    'Dev',
  ]);
  await expect(home.act(lobby, ben, shown)).rejects.toThrow('no-guests');
});

test('someone who is offered a seat, and has not accepted, is made a member of nothing', async () => {
  const home = await server();
  const lobby = await home.gather([ana, ben, cleo]);
  await home.act(lobby, cleo, { type: 'hand-over', to: dev });
  expect(membersOf(await home.act(lobby, ana, 'start'))).toEqual(['Ana', 'Ben', 'Cleo']);
});

test('a change of seats keeps the crew, though it was renamed', async () => {
  const home = await withComets();
  const named = await home.giveUp(await home.begin([ana, ben, cleo], { crew: 'comets' }));
  await rename(home.tables, home.enquiry(ben), 'Meteors');
  expect(lobbyOf(await home.act(named, ana, 'change-seats'))).toMatchObject({
    crewName: 'Meteors',
    mission: 8,
  });
});

test('a new crew’s name that is nearly another’s is questioned, and one that was taken meanwhile is refused', async () => {
  const home = await withComets();
  const lobby = await home.gather([ana, ben], { crew: 'Comet' });
  expect(tableView(lobby).lobby.nearlyNamed.name).toBe('Comets');
  await home.begin([dev, eli], { crew: 'comet' });
  await expect(home.act(lobby, ana, 'start')).rejects.toThrow('crew-name-taken');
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

  expect(lobbyOf(await home.act(table, ana, 'go-on'))).toMatchObject({ crewName: null, mission: 1 });
});

test('a server at its limit of crews founds no more, and its crews play on', async () => {
  const home = await withComets({ limits: { crewsPerServer: 1 } });
  await expect(home.begin([dev, eli])).rejects.toThrow('too-many-crews');
  await expect(home.record(dev, 3)).rejects.toThrow('too-many-crews');
  expect((await home.begin([ana, ben, cleo])).attempt.crew.name).toBe('Comets');
});

test.each([
  ['a guest', [ana, ben, dev], null, 'Comets', ['Ana', 'Ben', 'Cleo']],
  ['a guest who was taken in', [ana, ben, dev], 'join', 'Comets', ['Ana', 'Ben', 'Cleo', 'Dev']],
  ['a new crew that was chosen', [ana, ben, dev], 'new', null, ['Ana', 'Ben', 'Dev']],
  ['more newcomers than members', [ana, dev, eli], null, null, ['Ana', 'Dev', 'Eli']],
])('a format 1 lobby with %s starts what it was showing', async (_, people, choice, crewName, members) => {
  const home = await withComets();
  const { id, scope, game, options, sitters, board, lobby } = await home.gather(people);
  const value = {
    ...{
      id,
      guildId: scope,
      game,
      options,
      sitters,
      board,
      attempt: null,
      vote: null,
      waits: [],
      closed: false,
    },
    lobby: {
      mission: null,
      difficulty: null,
      followsCrew: true,
      crewName: null,
      crew: lobby.crew,
      choice,
      resume: crewName ? 8 : 1,
    },
  };
  const old = readTable(JSON.stringify({ format: 1, value }));
  await home.db.table.update({ where: { id }, data: { state: stored(old), version: 100 } });

  expect(lobbyOf(old)).toMatchObject({ crewName, mission: crewName ? 8 : 1 });
  expect(membersOf(await home.act(old, ana, 'start'))).toEqual(members);
});
