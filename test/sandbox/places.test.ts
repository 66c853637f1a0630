import { describe, expect, it } from 'vitest';
import { bareSandbox, withBot } from './stage.ts';

const hello = { content: 'Hello' };

async function pinging() {
  const stage = await withBot();
  const ping = async (person) =>
    (
      await stage.exchange(
        () => person.slash('ping'),
        (slash) => slash.reply('Pong'),
      )
    ).interaction;
  return { ...stage, ping };
}

describe('an interaction', () => {
  it('carries the nickname and language of its own server, and neither in a DM', async () => {
    const { sandbox, ana, ping } = await pinging();
    sandbox.setNickname(ana, 'Captain');
    sandbox.setLocale(ana, 'de');
    sandbox.setLocale(sandbox.server, 'fr');
    expect(await ping(ana)).toMatchObject({
      member: { nickname: 'Captain' },
      locale: 'de',
      guildLocale: 'fr',
    });
    expect((await ping(ana.goTo(sandbox.addServer('Other').general))).member.nickname).toBe(null);
    expect(await ping(ana.goToDm())).toMatchObject({ member: null, locale: 'de', guildLocale: null });
  });

  it('tells two people of one name apart by username', async () => {
    const { sandbox, ping } = await pinging();
    const [one, other] = [await ping(sandbox.addPerson('Sam')), await ping(sandbox.addPerson('Sam'))];
    expect(one.user.displayName).toBe(other.user.displayName);
    expect(one.user.username).not.toBe(other.user.username);
  });

  it('comes from a server with no bot member, where the bot can post nothing', async () => {
    const { sandbox, faults, ana, ping, send } = await pinging();
    faults.removeBotMember(sandbox.server);
    const { guild, appPermissions } = await ping(ana);
    expect([guild, appPermissions.has('ViewChannel')]).toEqual([null, false]);
    expect((await send(hello)).code).toBe(50001);
  });

  it('comes from anywhere for someone who has the app, with five follow-ups', async () => {
    const { sandbox, ana, ping } = await pinging();
    ana.goTo(sandbox.addChannel('friends', { type: 'groupDm' }));
    await expect(ana.slash('ping')).rejects.toThrow('no command');
    sandbox.installFor(ana);
    const interaction = await ping(ana);
    expect(interaction.context).toBe(2);
    for (let count = 0; count < 5; count++) await interaction.followUp('More');
    await expect(interaction.followUp('More')).rejects.toMatchObject({ code: 40094 });
  });

  it.each([{ uncached: true }, { type: 'privateThread' }])(
    'has no channel in a thread that is %o',
    async (kind) => {
      const { sandbox, ana, general, ping } = await pinging();
      expect((await ping(ana.goTo(sandbox.addChannel('aside', { parent: general, ...kind })))).channel).toBe(
        null,
      );
    },
  );
});

describe('the bot', () => {
  it('reaches a private thread once mentioned, and a voice channel only with Connect', async () => {
    const { sandbox, faults, ana, general, send } = await bareSandbox();
    const thread = sandbox.addChannel('secret', { parent: general, type: 'privateThread' });
    expect((await send(hello, { to: thread })).code).toBe(50001);
    ana.goTo(thread).say(`<@${sandbox.applicationId}>`);
    expect((await send(hello, { to: thread })).status).toBe(200);
    const voice = sandbox.addChannel('call', { type: 'voice' });
    expect((await send(hello, { to: voice })).status).toBe(200);
    faults.deny('Connect', voice);
    expect((await send(hello, { to: voice })).code).toBe(50001);
  });

  it('opens threads, private unless it says otherwise, and can archive but not delete them', async () => {
    const { call, faults, general } = await bareSandbox();
    const open = (body, { id } = general) =>
      call('POST', `/channels/${id}/threads`, { name: 'Table', ...body });
    expect((await open({})).json.type).toBe(12);
    const thread = await open({ type: 11 });
    expect((await open({ type: 11 }, thread)).code).toBe(50024);
    expect((await call('PATCH', `/channels/${thread.id}`, { archived: true })).status).toBe(200);
    expect((await call('DELETE', `/channels/${thread.id}`)).code).toBe(50013);
    faults.deny('CreatePublicThreads', general);
    expect((await open({ type: 11 })).code).toBe(50013);
  });

  it('opens a forum post only with a first message', async () => {
    const { call, sandbox, ana } = await bareSandbox();
    const path = `/channels/${sandbox.addChannel('games', { type: 'forum' }).id}/threads`;
    expect((await call('POST', path, { name: 'Table' })).code).toBe(50035);
    expect(ana.messages(await call('POST', path, { name: 'Table', message: hello }))).toMatchObject([
      { text: 'Hello' },
    ]);
  });

  it('must keep an entry point, and ask for translations to get them', async () => {
    const { call, sandbox, faults } = await bareSandbox();
    const path = `/applications/${sandbox.applicationId}/commands`;
    const ping = { name: 'ping', description: 'Ping', description_localizations: { de: 'Klingeln' } };
    faults.addEntryPoint();
    expect((await call('PUT', path, [ping])).code).toBe(50240);
    await call('PUT', path, [ping, ...(await call('GET', path)).json]);
    expect((await call('GET', path)).json[0]).not.toHaveProperty('description_localizations');
    expect((await call('GET', `${path}?with_localizations=true`)).json).toMatchObject([ping, { type: 4 }]);
  });
});
