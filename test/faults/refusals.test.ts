// Each refusal is tried with the code that Discord is known to give, and with one that it has never been seen to.
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/clock.ts';
import { evening } from '../support/evening.ts';
import { said } from '../support/text.ts';
import { atFirstLead } from './support.ts';

const postsIn = (channel) => new RegExp(`^POST \\S+/channels/${channel.id}/messages`);

test.each([20026, 340002])(
  'a DM refused with %i becomes a mention, and is left alone for a day',
  async (code) => {
    const game = await atFirstLead();
    const { person } = await game.nextPlay();
    game.sandbox.faults.refuseDms(person, code);

    await game.wait(2 * MINUTE);
    await game.wait(23 * HOUR);

    expect(await game.fay.sees(`<@${person.id}>`)).toMatchObject({ pinged: [person.name] });
    expect(game.sandbox.requests.byCode[code]).toBe(1);
  },
);

test.each([50013, 200000])(
  'a mention refused with %i does not count as sent, and the next screen says so',
  async (code) => {
    const game = await atFirstLead();
    const { person } = await game.nextPlay();
    game.sandbox.faults.closeDms(person);
    const refused = game.sandbox.faults.refuse({ only: postsIn(game.channel), code });

    await game.wait(2 * MINUTE);
    await game.wait(30 * MINUTE);
    expect([refused.hits, (await game.table()).waits[0].sent]).toEqual([1, 0]);
    expect((await person.press('My hand')).text).toContain(said('warning-not-notified'));

    refused.lift();
    await game.wait(HOUR);
    expect((await game.table()).waits[0].sent).toBe(1);
  },
);

test('a board that is refused for a reason never seen is told of, counted, and tried ever more rarely', async () => {
  const outcomes = [];
  const game = await atFirstLead({
    observe: ({ kind, outcome }) => kind === 'board' && outcomes.push(outcome),
  });
  const refused = game.sandbox.faults.refuse({
    only: new RegExp(`/channels/${game.channel.id}/`),
    status: 400,
    code: 240000,
  });

  await game.playCard();
  await game.ana.sees(said('warning-board-refused'));
  for (let seconds = 0; seconds < 8; seconds++) await game.wait(SECOND);

  // The edit, and the new board in its place.
  expect([refused.hits, outcomes.filter((outcome) => outcome === 'refused').length]).toEqual([2, 2]);
  refused.lift();
  await game.wait(MINUTE);
  await game.boardCatchesUp();
});

test('a table keeps its own server’s name for a player who presses elsewhere', async () => {
  const night = await evening();
  const { sandbox, ben } = night;
  const elsewhere = sandbox.addServer('Elsewhere');
  sandbox.setNickname(ben, 'Captain Ben');
  sandbox.setNickname(ben, 'Benji', elsewhere);
  await night.begin(3);
  const names = async () => (await night.table()).sitters.map(({ name }) => name);

  for (const go of [
    () => ben.goToDm(),
    () => ben.goTo(sandbox.addChannel('lounge', { server: elsewhere })),
  ]) {
    await go().slash('hand');
    expect(await names()).toContain('Captain Ben');
  }
  sandbox.setNickname(ben, 'Admiral Ben');
  await ben.goTo(sandbox.channel('general')).slash('hand');
  expect(await names()).toContain('Admiral Ben');
});
