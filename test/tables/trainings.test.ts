import { expect, test } from 'vitest';
import { disband } from '../../src/runtime/crews/crews.ts';
import { finishedAttempt } from '../../src/runtime/lookup.ts';
import { ana, ben, cleo, dev, eli, server } from '../support/crews.ts';
import { afterCards } from '../support/playing.ts';

const academy = { game: 'academy', crew: 'Cadets' };

const tasksOf = ({ sitters, attempt }) =>
  Object.fromEntries(
    sitters.map(({ name }, seat) => [
      name,
      attempt.state.held.filter((task) => task.seat === seat).map(({ id }) => id),
    ]),
  );

async function closed(home, table, people) {
  for (const person of people) await home.act(table, person, 'leave');
}

test.each([0, 1])('a training left after %i cards gives everyone their own tasks back', async (cards) => {
  const home = await server();
  const table = await home.playUntil(await home.begin([ana, ben, cleo], academy), afterCards(cards));
  await closed(home, table, [ana, ben, cleo]);

  const resumed = await home.begin([cleo, ana, ben]);

  expect(tasksOf(resumed)).toEqual(tasksOf(table));
  expect(resumed.attempt).toMatchObject({ number: cards + 1, training: { id: table.attempt.training.id } });
});

test('replacements inherit the leavers’ tasks, and the leavers get their own back', async () => {
  const home = await server();
  const first = await home.giveUp(await home.begin([ana, ben, cleo], academy));
  const { Ana, Ben, Cleo } = tasksOf(first);
  await home.act(first, ana, 'close');

  const second = await home.giveUp(await home.begin([ben, dev, eli], academy));
  expect(tasksOf(second)).toEqual({ Dev: Ana, Ben, Eli: Cleo });
  await home.act(second, ben, 'close');

  expect(tasksOf(await home.begin([cleo, ben, ana]))).toEqual({ Ana, Ben, Cleo });
});

test('a training is at one table at a time, and each number of players has its own', async () => {
  const home = await server();
  const three = await home.begin([ana, ben, cleo], academy);
  await expect(home.begin([ben, ana, cleo])).rejects.toThrow('training-elsewhere');

  const two = await home.begin([ana, ben], academy);

  expect(two.attempt.training.id).not.toBe(three.attempt.training.id);
  expect((await home.logbook(ana)).log.underWay.map(({ players }) => players).sort()).toEqual([2, 3]);
});

test.each(['new', 'resumed'])(
  'of two lobbies that start a %s training at once, one gets it',
  async (kind) => {
    const home = await server();
    const first = await home.begin([ana, ben, cleo], kind === 'new' ? { crew: 'Cadets' } : academy);
    await closed(home, first, [ana, ben, cleo]);
    const lobbies = [
      await home.gather([ana, ben, cleo], academy),
      await home.gather([ana, ben, cleo], academy),
    ];

    const starts = await Promise.allSettled(lobbies.map((lobby) => home.act(lobby, ana, 'start')));

    expect(starts.flatMap(({ reason }) => reason?.message ?? [])).toEqual(['training-elsewhere']);
    expect(await home.db.training.count()).toBe(1);
    const tables = await Promise.all(lobbies.map(({ id }) => home.tables.find(id)));
    expect(tables.filter(({ attempt }) => attempt)).toHaveLength(1);
  },
);

test('a training goes on elsewhere when its table is damaged', async () => {
  const home = await server();
  const damaged = await home.begin([ana, ben, cleo], academy);
  await home.db.table.update({ where: { id: damaged.id }, data: { state: '{' } });

  expect(tasksOf(await home.begin([ana, ben, cleo]))).toEqual(tasksOf(damaged));
});

test('a round that was never played does not stop its crew from disbanding', async () => {
  const home = await server();
  const table = await home.begin([ana, ben, cleo], academy);
  await closed(home, table, [ana, ben, cleo]);
  await disband(home.tables, table.attempt.crew.id, ana);
  await expect(home.logbook(ana)).rejects.toThrow('no-crew-yet');
});

test('what the debrief reads of a round holds no task that is still secret', async () => {
  const home = await server();
  const { id, board, attempt } = await home.giveUp(await home.begin([ana, ben, cleo], academy));
  expect(attempt.state.held).toHaveLength(12);
  expect((await finishedAttempt(home.store, id, board)).state).toMatchObject({ held: [], tasks: [] });
});

test('a training with help competes only with others that had help', async () => {
  const home = await server();
  const lobby = await home.gather([ana, ben], academy);
  const helped = await home.act(await home.act(lobby, ana, 'add-ai'), ana, 'start');
  await home.giveUp(helped);
  await home.giveUp(await home.begin([cleo, dev, eli], { game: 'academy', crew: 'Purists' }));
  const finish = (assisted, score) =>
    home.db.training.updateMany({ where: { assisted }, data: { score, finishedAt: new Date(0) } });
  await finish(true, 0);
  await finish(false, 7);

  expect((await home.logbook(ana)).log.bests).toEqual([{ players: 3, assisted: true, crew: 0, server: 0 }]);
  expect((await home.logbook(cleo)).log.bests).toEqual([{ players: 3, assisted: false, crew: 7, server: 7 }]);
});
