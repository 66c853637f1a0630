import { once } from 'node:events';
import { GatewayIntentBits as Intent } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { bareSandbox, discordJs, logIn, withBot } from './stage.ts';

function record(client) {
  const events = [];
  client.on('raw', (packet, shard) => events.push({ ...packet, shard }));
  return events;
}

describe('logging in', () => {
  it('needs the right token, and no privileged intent', async () => {
    const { sandbox } = await bareSandbox();
    await expect(discordJs(sandbox).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    const nosy = discordJs(sandbox, { intents: [Intent.MessageContent] });
    await expect(nosy.login(sandbox.token)).rejects.toThrow(/disallowed intents/i);
    expect(sandbox.refusals).toMatchObject([{ status: 401 }, { code: 4014 }]);
  });

  it.each([
    [4004, { token: 'wrong' }],
    [4010, { shard: [2, 2] }],
    [4011, { shard: [0, 1] }],
  ])('is closed with %i for %j', async (code, wrong) => {
    const { sandbox, call } = await bareSandbox({ shards: 2 });
    const socket = new WebSocket((await call('GET', '/gateway/bot')).json.url);
    onTestFinished(() => socket.terminate());
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: sandbox.token, intents: 1, shard: [0, 2], ...wrong } }));
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it('can learn who the bot is and where', async () => {
    const { sandbox, call } = await bareSandbox();
    const other = sandbox.addServer('Other');
    for (const path of ['/users/@me', '/applications/@me', '/oauth2/applications/@me']) {
      expect((await call('GET', path)).id).toBe(sandbox.applicationId);
    }
    expect((await call('GET', '/users/@me/guilds?limit=1')).json).toMatchObject([{ name: 'Sandbox' }]);
    expect((await call('GET', `/users/@me/guilds?after=${sandbox.server.id}`)).json).toMatchObject([
      { id: other.id },
    ]);
  });
});

describe('events', () => {
  it("follow the intents, and hide people's words", async () => {
    const { sandbox, faults, ana, general } = await bareSandbox();
    const plain = record(await logIn(sandbox));
    const listening = record(await logIn(sandbox, { intents: [Intent.Guilds, Intent.GuildMessages] }));
    faults.deleteMessage(ana.say('Secret'));
    ana.goToDm().say('Hello');
    faults.deleteChannel(general);
    await sandbox.until(() => [plain, listening].every((events) => events.at(-1)?.t === 'CHANNEL_DELETE'));
    expect(plain).toHaveLength(1);
    expect(listening).toMatchObject([
      { t: 'MESSAGE_CREATE', d: { content: '' } },
      { t: 'MESSAGE_DELETE' },
      {},
    ]);
  });

  it('tell an outage from a removal', async () => {
    const { sandbox, faults, client } = await withBot();
    for (const [event, cause] of [
      ['guildUnavailable', () => faults.outage(sandbox.server)],
      ['guildAvailable', () => faults.restore(sandbox.server)],
      ['guildDelete', () => faults.removeBot(sandbox.server)],
      ['guildCreate', () => faults.restore(sandbox.server)],
    ]) {
      const [[guild]] = await Promise.all([once(client, event), cause()]);
      expect(guild.id).toBe(sandbox.server.id);
    }
  });

  it('that were missed in a drop come on resuming', async () => {
    const { sandbox, faults, ana, exchange } = await withBot();
    faults.dropGateway();
    const { answer } = await exchange(
      () => ana.slash('ping'),
      (slash) => slash.reply('Pong'),
    );
    expect(answer.text).toBe('Pong');
    expect(sandbox.requests).toMatchObject({ logins: 1, resumes: 1 });
  });

  it("go to their server's shard, and from DMs to shard 0", async () => {
    const { sandbox, client, ana, exchange } = await withBot({ shards: 2 }, { shards: 'auto' });
    const events = record(client);
    const places = [0, 1].map((shard) => sandbox.addServer(`On ${shard}`, { shard }).general);
    for (const place of [...places, { id: ana.dmId }]) {
      await exchange(
        () => ana.goTo(place).slash('ping'),
        (slash) => slash.reply('Pong'),
      );
    }
    expect(events.filter(({ t }) => t === 'INTERACTION_CREATE').map(({ shard }) => shard)).toEqual([0, 1, 0]);
  });
});
