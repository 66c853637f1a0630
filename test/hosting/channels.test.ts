import { PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { markup } from '../../src/message.ts';
import { evening } from '../support/evening.ts';
import { said } from '../support/text.ts';

/** A table opens there, and its board is kept: it stops being a lobby. */
async function playsIn(night, channel) {
  const { ana, ben, cleo, sandbox } = night;
  await night.begin([ana, ben, cleo].map((person) => person.goTo(channel)));
  await sandbox.until(() => night.board(channel).buttons.every(({ label }) => label !== 'Start'));
}

test('with no bot member, /play gives the invite link, and works once that has been used', async () => {
  const night = await evening();
  const { sandbox, ana, bot } = night;
  sandbox.faults.removeBotMember(sandbox.server);
  expect((await ana.slash('play')).text).toContain(said('alone-invite', { invite: markup(bot.inviteUrl) }));
  const { searchParams } = new URL(bot.inviteUrl);
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(BigInt(searchParams.get('permissions'))).has('CreatePublicThreads')).toBe(
    true,
  );
  sandbox.faults.restore(sandbox.server);
  await playsIn(night, sandbox.channel('general'));
});

test.each([
  ['an uncached thread', 'text'],
  ['an uncached forum post', 'forum'],
])('%s needs the permission for threads, and not the one for channels', async (_, type) => {
  const night = await evening();
  const { sandbox, ana } = night;
  const parent = sandbox.addChannel('games', { type });
  const thread = sandbox.addChannel('aside', { parent, uncached: true });
  for (const permission of ['SendMessages', 'SendMessagesInThreads']) sandbox.faults.deny(permission, parent);
  expect((await ana.goTo(thread).slash('play')).text).toContain(
    said('permissions-missing', { names: ['Send Messages in Threads'] }),
  );
  sandbox.faults.allow('SendMessagesInThreads', parent);
  await playsIn(night, thread);
});

test('a private thread needs the bot to be mentioned', async () => {
  const night = await evening();
  const { sandbox, ana } = night;
  const thread = sandbox.addChannel('secret', { parent: sandbox.channel('crew'), type: 'privateThread' });
  const bot = `<@${sandbox.applicationId}>`;
  expect((await ana.goTo(thread).slash('play')).text).toContain(said('not-in-thread', { bot: markup(bot) }));
  ana.say(bot);
  await playsIn(night, thread);
});

test('a voice channel’s chat needs Connect', async () => {
  const night = await evening();
  const { sandbox, ana } = night;
  const voice = sandbox.addChannel('call', { type: 'voice' });
  sandbox.faults.deny('Connect', voice);
  expect((await ana.goTo(voice).slash('play')).text).toContain(
    said('permissions-missing', { names: ['Connect'] }),
  );
  sandbox.faults.allow('Connect', voice);
  await playsIn(night, voice);
});
