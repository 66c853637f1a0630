import { expect, test } from 'vitest';
import { showsPanel } from '../../bench/faults/stale.ts';
import { SECOND } from '../../src/clock.ts';
import { TableDelivery } from '../../src/discord/delivery/table-delivery.ts';
import { offerScreen, screensOf } from '../../src/store/queries/screens.ts';
import { storeOn } from '../../src/store/store.ts';
import { evening } from '../support/evening.ts';
import { refresh } from '../support/playing.ts';
import { said } from '../support/text.ts';
import { atFirstLead, slowDown } from './support.ts';

const pressed = (messageId, at) => ({ messageId, token: `token ${at}`, expiresAt: new Date(at) });

test.each([
  ['the panel that was pressed last', 'panel', pressed('200', 1), pressed('100', 2)],
  ['the DM at the bottom', 'dm', pressed('100', 2), pressed('200', 1)],
  ['a DM’s latest token', 'dm', pressed('100', 1), pressed('100', 2)],
])('%s is kept, whichever process writes last', async (_, kind, earlier, later) => {
  const night = await evening();
  await night.ana.slash('play');
  const db = night.database.prisma;
  const place = {
    tableId: (await night.table()).id,
    edition: '',
    channelId: '1',
    shown: null,
    isFollowUp: false,
  };

  for (const [user, writes] of [
    [earlier, later],
    [later, earlier],
  ].entries()) {
    const key = `${kind}:${user}`;
    for (const write of writes) await offerScreen(db, { ...place, key, ...write });
    expect(await screensOf(db, place.tableId)).toContainEqual({ ...place, key, ...later });
  }
});

test('a panel opened as the bot died does not displace one that was pressed after it', async () => {
  const game = await atFirstLead();
  const { person: leader } = await game.nextPlay();
  const person = game.crew.find((one) => one !== leader);
  const { screen: screens } = game.database.prisma;
  /** An orderly stop writes down what a death would not, so that is undone. */
  const dieWith = (data) =>
    game.night.restart(async () => {
      await screens.deleteMany();
      await screens.createMany({ data });
      await game.database.prisma.table.updateMany({ data: { dueAt: new Date(0) } });
      game.clock.advance(2 * SECOND);
    });
  const [first, before] = [game.panelOf(person), await screens.findMany()];

  game.clock.advance(SECOND);
  await person.press('My hand');
  await game.sandbox.quiet(60);
  const second = await screens.findFirst({ where: { key: `panel:${person.id}` } });
  await dieWith([...before, { ...second, key: `${second.key}:unanswered` }]);
  await refresh(person, first);
  await game.sandbox.quiet(60);
  await dieWith(await screens.findMany());
  await game.wait(0);
  await game.playCard();

  const table = await game.placed();
  await expect.poll(() => showsPanel(first, table, person.id), { timeout: 10_000 }).toBe(true);
});

test('a panel that is pressed just as it folds opens again, though the replies to the fold are lost', async () => {
  const game = await atFirstLead();
  const [ana] = game.crew;
  const first = game.panelOf(ana);
  const folds = slowDown(game, /^PATCH .*\/webhooks\//);
  game.sandbox.faults.next('lostReply', /^PATCH .*\/webhooks\//, 2);
  await ana.press('My hand');
  await folds.begun(1);

  await refresh(ana, first);
  await game.sandbox.until(() => first.now().text.includes(said('play-replaced')));
  await game.sandbox.quiet(60);

  const table = await game.placed();
  await expect.poll(() => showsPanel(first, table, ana.id), { timeout: 10_000 }).toBe(true);
});

/** A table's delivery that sends nothing, and the rows that it keeps. */
async function heldDelivery() {
  const game = await atFirstLead();
  const table = await game.night.table();
  await game.night.bot.stop();
  const store = storeOn(game.database);
  const services = { tables: { store, setup: { clock: game.clock } } };
  const delivery = new TableDelivery(services, { table, leaseUntil: 0 }, { isAnswering: () => true });
  await delivery.loaded();
  const rowOf = async (screen) => (await store.screensOf(table.id)).find(({ key }) => key === screen.key);
  return { delivery, rowOf, panel: delivery.screen('panel', game.crew[0].id) };
}

test('a press on a panel is saved again if its row is just being moved to another', async () => {
  const { delivery, rowOf, panel } = await heldDelivery();
  const old = panel.address;
  const followed = { ...old, messageId: '200', isFollowUp: true };
  const pressedAgain = { ...old, token: 'later', expiresAt: new Date(+old.expiresAt + SECOND) };

  await Promise.all([delivery.moveTo(panel, followed), delivery.moveTo(panel, pressedAgain)]);

  expect(await rowOf(panel)).toMatchObject(pressedAgain);
});

test('a stray message that is seen to before its row is written leaves no row', async () => {
  const { delivery, rowOf, panel } = await heldDelivery();
  const stray = delivery.screen('panel', panel.whose, '200');

  await Promise.all([delivery.moveTo(stray, panel.address), delivery.forget(stray)]);

  expect(await rowOf(stray)).toBeUndefined();
});
