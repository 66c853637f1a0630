import { expect, test } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { awaiting, seeded, tasksOf, turnOf, unowned } from '../../src/rules/index.ts';
import { evening, quickWorkers } from '../support/evening.ts';
import { afterCards, playOn, stateAt } from '../support/playing.ts';
import { label } from '../support/text.ts';

const PATIENTLY = { timeout: 15_000, interval: 20 };

async function alone(night, ais, options) {
  await night.gather(1, options);
  for (let added = 0; added < ais; added++) await night.ana.press('Add AI');
  await night.ana.press('Start');
}

test.each([
  ['planet-nine', 4, { mission: 20 }],
  ['planet-nine', 1, { mission: 12 }],
  ['deep-sea', 2, { mission: 17 }],
  ['academy', 2, {}],
])('one person plays %s with %i AI, and the logbook says so', async (game, ais, options) => {
  const night = await evening();
  await alone(night, ais, { game, ...options });

  await playOn(night);

  await night.ana.sees(/(Won|Lost) in trick/);
  expect(await night.database.prisma.attempt.findMany()).toMatchObject([{ game, marks: 'ai' }]);
  expect((await night.ana.slash('logbook export')).files[0].bytes.toString()).toContain('(AI)');
});

test('an AI takes over a seat that was left, picks up after a restart, and gives the seat back', async () => {
  const workers = quickWorkers(seeded(1));
  let thought = () => new Promise(() => {});
  const night = await evening({ workers: { ...workers, decide: (view) => thought(view) } });
  const crew = await night.begin(3, { mission: 16 });
  const { attempt } = await playOn(night, { until: afterCards(1) });
  const seat = turnOf(attempt.state);
  await crew[seat].slash('table leave');
  await crew[(seat + 1) % 3].press('Add AI');
  expect((await night.table()).attempt).toMatchObject({ tags: ['ai'], state: attempt.state });

  await night.restart(() => {
    thought = workers.decide;
    night.clock.advance(SECOND);
  });

  await expect.poll(async () => (await stateAt(night)).trick[1]?.seat, PATIENTLY).toBe(seat);
  expect((await night.fay.slash('table join')).text).toContain('Every seat is taken');
  await crew[seat].slash('table join');
  expect((await night.table()).sitters[seat].id).toBe(crew[seat].id);
});

test('a table that closes while its AI is failing is still cleared away', async () => {
  let fail;
  const decide = () => new Promise((_, reject) => (fail = reject));
  const night = await evening({ workers: { ...quickWorkers(seeded(1)), decide } });
  await alone(night, 2, { mission: 16 });
  await expect.poll(() => fail, PATIENTLY).toBeDefined();

  await night.ana.slash('table close');
  fail(new Error('Out of order'));
  await night.wait(9 * SECOND);

  await expect.poll(() => night.database.prisma.table.count(), PATIENTLY).toBe(0);
  expect(night.errors.splice(0)).toHaveLength(1);
});

test('an AI leaves people three seconds for the radio before it leads, and waits out a pause', async () => {
  const night = await evening();
  // Alone, Undo would be where Pause is.
  await night.gather(2, { mission: 26 });
  for (const label of ['Add AI', 'Start']) await night.ana.press(label);
  await night.ben.press('My hand');
  const aiLeads = (state) => state.tricks.length > 0 && state.trick.length === 0 && turnOf(state) === 2;
  const { attempt } = await playOn(night, { until: aiLeads });
  expect(attempt.state.ending).toBeNull();
  const cards = async () => (await stateAt(night)).trick.length;

  await night.wait(2 * SECOND);
  expect(await cards()).toBe(0);
  await night.ana.press('Pause');
  await night.wait(30 * SECOND);
  expect(await cards()).toBe(0);
  await night.ana.press('Carry on');
  night.clock.advance(3 * SECOND);
  await expect.poll(cards, PATIENTLY).toBeGreaterThan(0);
});

test('an AI arms its first call during the ready check, so that no lead can outrun it', async () => {
  const workers = quickWorkers(seeded(1));
  const decide = async (view) =>
    view.awaiting.includes(view.seat)
      ? workers.decide(view)
      : view.moves.find(({ type }) => type === 'radio');
  const night = await evening({ workers: { ...workers, decide } });

  await alone(night, 2, { mission: 16 });

  await expect.poll(async () => (await stateAt(night)).armed, PATIENTLY).toHaveLength(2);
});

test('where tasks are claimed freely, the more eager AI speaks first and people are left their share', async () => {
  const workers = quickWorkers(seeded(1));
  const eagerness = async ({ seat, tasks }) => (tasks.some(({ owner }) => owner !== null) ? null : seat);
  const night = await evening({ workers: { ...workers, eagerness } });
  await alone(night, 2, { game: 'deep-sea', mission: 31 });
  const { tasks } = await stateAt(night);
  const share = Math.floor(tasks.length / 3);
  const free = async () => unowned(await stateAt(night)).length;

  night.clock.advance(10 * SECOND);
  await expect.poll(async () => tasksOf(await stateAt(night), 2), PATIENTLY).toHaveLength(1);
  for (let left = tasks.length - 2; left >= share; left--) {
    night.clock.advance(3 * SECOND);
    await expect.poll(free, PATIENTLY).toBe(left);
  }
  await night.wait(20 * SECOND);

  const state = await stateAt(night);
  expect([await free(), awaiting(state).includes(0)]).toEqual([share, true]);
  expect(Math.abs(tasksOf(state, 1).length - tasksOf(state, 2).length)).toBeLessThan(2);
});

test('an AI gives a claimed task to a person who wants it', async () => {
  const night = await evening();
  await alone(night, 2, { game: 'deep-sea', mission: 17 });
  night.clock.advance(10 * SECOND);
  const heldByAi = async () => (await stateAt(night)).tasks.find(({ owner }) => owner > 0);
  await expect.poll(heldByAi, PATIENTLY).toBeDefined();
  const { id, owner } = await heldByAi();
  const { sitters } = await night.table();
  await night.settled();

  const panel = night.ana.messages().findLast(({ ephemeral }) => ephemeral);
  const [{ customId, options }] = panel.menus;
  const from = label('answer-take.from', { seat: owner }, { sitters });
  await night.ana.pressRaw(panel, customId, [options.find(({ description }) => description === from).value]);

  expect(tasksOf(await stateAt(night), 0).map((task) => task.id)).toEqual([id]);
});

test.each([2, 4])('%i AIs leave a person a shared sonar token', async (ais) => {
  const night = await evening();
  await alone(night, ais, { game: 'deep-sea', mission: 11 });

  const { attempt } = await playOn(night, { until: afterCards(1) });

  expect(attempt.state.calls.filter(({ seat }) => seat > 0).length).toBeLessThan(ais - 1);
});
