import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { encode } from '../../src/discord/custom-id.ts';
import { pressedSurface } from '../../src/discord/inbound/reply.ts';
import { inviteUrl } from '../../src/discord/permissions.ts';
import { markup } from '../../src/message.ts';
import { BOT } from '../../src/sandbox/world.ts';
import { quickWorkers } from '../support/evening.ts';
import { afterCards, cardsOn, STYLES } from '../support/playing.ts';
import { said } from '../support/text.ts';
import {
  comeBackLater,
  eveningAlone,
  mayPlay,
  ownTables,
  PLACES,
  playAlone,
  screenOf,
  tap,
} from './support.ts';

const keepMessages = ({ sandbox }) => {
  const seen = [];
  sandbox.onMessage((message) => seen.push(message));
  return seen;
};

describe('solo', () => {
  test.each(PLACES)('is played to its end in %s, across a restart and an expired token', async (place) => {
    const night = await eveningAlone();
    const { ana, ben } = night;
    night.places[place](ana);
    expect(await ana.slash('play', { mission: 9 })).toMatchObject({ ephemeral: true });
    await playAlone(night, ana, { until: mayPlay });
    expect(cardsOn(await comeBackLater(night, ana))).toHaveLength(10);
    const { attempt, sitters } = await playAlone(night, ana);
    expect(sitters.map(({ kind }) => kind)).toEqual(['player', 'ai', 'ai', 'ai']);
    expect(screenOf(ana).buttons.map(({ label }) => label)).toContain('Debrief');
    expect(ana.messages().map(({ ephemeral }) => ephemeral)).toEqual([true]);
    expect(ben.messages(night.groupDm)).toEqual([]);
    expect((await ana.slash('logbook show')).text).toContain(attempt.crew.name);
  });

  test('is one game wherever its player is, leaves the channel free, and never writes first', async () => {
    const night = await eveningAlone();
    const { ana, ben, sandbox } = night;
    await ana.slash('play', { solo: true });
    await playAlone(night, ana, { until: mayPlay });
    const hand = cardsOn(screenOf(ana));
    expect(ben.messages()).toEqual([]);
    expect((await ben.slash('play')).ephemeral).toBe(false);
    await ben.slash('table close');

    ana.goTo(night.lounge);
    const there = await ana.slash('play');
    expect(cardsOn(there)).toEqual(hand);
    expect(there.text).toContain(said('alone-invite', { invite: markup(inviteUrl(BOT.id)) }));
    expect(cardsOn(await ana.slash('hand'))).toEqual(hand);
    expect((await ana.slash('turns')).text).toBe(said('turns-none'));

    const seen = keepMessages(night);
    for (let days = 0; days < 4; days++) await night.wait(DAY);
    await night.bot.sweep();
    expect(await night.database.prisma.departure.count()).toBe(0);
    expect([ana.dms(), seen.filter(({ pinged }) => pinged?.length)]).toEqual([[], []]);
    ana.goTo(sandbox.channel('crew'));
    expect(cardsOn(await ana.slash('play', { solo: true }))).toEqual(hand);
  });

  test('keeps a table for each game, and gives no played card up for another mission', async () => {
    const night = await eveningAlone();
    const { ana } = night;
    ana.goToDm();
    await ana.slash('play', { mission: 2 });
    await ana.slash('play', { mission: 7 });
    await playAlone(night, ana, { until: afterCards(1) });
    expect((await ana.slash('play', { mission: 3 })).text).toContain(said('alone-finish-first'));
    for (const game of ['academy', 'deep-sea']) {
      night.clock.advance(1000);
      await ana.slash('play', { game });
    }
    const plans = (await ownTables(night, ana)).map(({ attempt }) => attempt.state.plan);
    expect(plans.map(({ game, mission }) => `${game} ${mission}`).sort()).toEqual([
      'academy null',
      'deep-sea 1',
      'planet-nine 7',
    ]);
    await tap(night, ana, 'More');
    await tap(night, ana, 'Give up…');
    await tap(night, ana, 'Give up');
    expect((await playAlone(night, ana)).attempt.state).toMatchObject({
      plan: { game: 'deep-sea' },
      ending: { gaveUp: true },
    });
  });

  test('falls back on text where its picture is refused', async () => {
    const workers = { ...quickWorkers(), tablePicture: async () => Buffer.from('picture') };
    const night = await eveningAlone({ workers });
    night.sandbox.faults.refuseUploads({ id: night.lounge.serverId });
    night.ana.goTo(night.lounge);
    await night.ana.slash('play');
    await playAlone(night, night.ana, { until: mayPlay });
    expect(screenOf(night.ana).text).toContain(said('warning-uploads-refused'));
    night.ana.goToDm();
    expect((await night.ana.slash('play')).files).toHaveLength(1);
  });
});

describe('one person’s own game', () => {
  test('is never drawn on a message that a group DM can read', () => {
    const pressIn = (context) => ({
      isMessageComponent: () => true,
      message: { flags: new Set() },
      guildId: null,
      context,
    });
    expect([1, 2, null].map((context) => pressedSurface(pressIn(context)))).toEqual(['dm', null, null]);
  });

  test.each(PLACES)('cannot be opened by another in %s', async (place) => {
    const night = await eveningAlone();
    const { ana, ben } = night;
    for (const person of [ana, ben]) night.places[place](person);
    await ana.slash('play');
    const { id: tableId, board, attempt } = await playAlone(night, ana, { choose: STYLES.plain });
    const forge = async (press) =>
      (await ben.pressRaw((await ben.slash('privacy')).message, encode(press))).text;
    const at = (request) => forge({ to: 'table', tableId, board, request });
    for (const type of ['look', 'join', 'go-on', 'close'])
      expect(await at({ type })).toContain(said('alone-not-yours'));
    expect(await at({ type: 'read', what: 'mission' })).toContain(said('alone-not-yours'));
    expect(await at({ type: 'debrief', page: 'replay', trick: 1 })).toContain(said('debrief-private'));
    expect(await forge({ to: 'logbook', crewId: attempt.crew.id, game: 'planet-nine', page: 0 })).toContain(
      said('logbook-private'),
    );
    expect((await ben.slash('logbook show', { crew: attempt.crew.name })).text).toContain(
      said('crew-unknown', { name: attempt.crew.name }),
    );
  });

  test('is exported, and then forgotten whole', async () => {
    const night = await eveningAlone();
    const { ana, database } = night;
    ana.goToDm();
    await ana.slash('play');
    await playAlone(night, ana);
    await ana.slash('play', { game: 'academy' });
    const { message } = await ana.slash('privacy');
    const [file] = (await ana.press('Export my data', message)).files;
    expect(JSON.parse(file.bytes.toString())).toMatchObject({
      crews: [{ crew: { guildId: null } }],
      tables: [{ server: null }, { server: null }],
      attempts: [{}, {}],
    });
    await ana.press('Forget me', message);
    await tap(night, ana, 'Yes, forget me');
    await night.wait(10_000);
    for (const model of ['table', 'crew', 'attempt', 'training', 'action', 'player'])
      expect([model, await database.prisma[model].count()]).toEqual([model, 0]);
  });
});
