import { describe, expect, it } from 'vitest';
import { bareSandbox, times, withBot } from './stage.ts';

const option = (type, name, rest = {}) => ({ type, name, description: name, ...rest });
const command = (options, rest = {}) => ({ name: 'logbook', description: 'Logbook', options, ...rest });

const LOGBOOK = command([
  option(1, 'show', {
    options: [
      option(3, 'crew', { required: true, autocomplete: true }),
      option(4, 'mission', { min_value: 1, required: false }),
      option(5, 'won'),
      option(6, 'player'),
      option(7, 'where', { channel_types: [0] }),
    ],
  }),
]);

describe('command definitions', () => {
  it.each([
    ['a capital in a name', [command([], { name: 'Play' })]],
    ['a long description', [command([], { description: 'x'.repeat(101) })]],
    ['a repeated name', [command([]), command([])]],
    [
      'a required option after an optional one',
      [command([option(3, 'a'), option(3, 'b', { required: true })])],
    ],
    ['a subcommand beside an option', [command([option(1, 'a'), option(3, 'b')])]],
    ['a subcommand in a subcommand', [command([option(1, 'a', { options: [option(1, 'b')] })])]],
    ['26 choices', [command([option(4, 'a', { choices: times(26, (value) => ({ name: 'c', value })) })])]],
    ['a choice of another type', [command([option(4, 'a', { choices: [{ name: 'c', value: 'c' }] })])]],
    [
      'choices with autocomplete',
      [command([option(3, 'a', { autocomplete: true, choices: [{ name: 'c', value: 'c' }] })])],
    ],
  ])('are refused for %s', async (_, body) => {
    const { call, sandbox } = await bareSandbox();
    expect((await call('PUT', `/applications/${sandbox.applicationId}/commands`, body)).code).toBe(50035);
    expect(sandbox.commands()).toEqual([]);
  });

  it('keep their ids, and come back without what was false', async () => {
    const { call, sandbox } = await bareSandbox();
    const path = `/applications/${sandbox.applicationId}/commands`;
    const [{ id }] = (await call('PUT', path, [LOGBOOK])).json;
    await call('PUT', path, [LOGBOOK]);
    const [stored] = (await call('GET', path)).json;
    expect(stored.id).toBe(id);
    expect(stored.options[0].options[1]).toEqual(option(4, 'mission', { min_value: 1 }));
  });
});

describe('running a command', () => {
  it('passes each kind of option, with people and channels resolved', async () => {
    const { client, ana, ben, exchange, general } = await withBot();
    await client.application.commands.set([LOGBOOK]);
    const { interaction } = await exchange(
      () => ana.slash('logbook show', { crew: 'Owls', mission: 3, won: false, player: ben, where: general }),
      (slash) => slash.reply('Here'),
    );
    const { options } = interaction;
    expect([
      options.getSubcommand(),
      options.getString('crew'),
      options.getInteger('mission'),
      options.getBoolean('won'),
      options.getMember('player').displayName,
      options.getChannel('where').name,
    ]).toEqual(['show', 'Owls', 3, false, 'Ben', 'general']);

    const typing = await exchange(
      () => ana.autocomplete('logbook show', 'crew', 'ow'),
      (typed) => typed.respond([{ name: 'Owls', value: typed.options.getFocused() }]),
    );
    expect(typing.answer).toEqual([{ name: 'Owls', value: 'ow' }]);
  });

  it("is stopped where Discord's client would stop it", async () => {
    const { client, ana, ben, sandbox } = await withBot();
    const close = {
      name: 'close',
      description: 'Close',
      contexts: [0],
      defaultMemberPermissions: 'ManageChannels',
    };
    await client.application.commands.set([LOGBOOK, close]);
    const show = (options) => ana.slash('logbook show', { crew: 'Owls', ...options });
    await expect(ana.slash('logbook')).rejects.toThrow(
      'There is no command /logbook here. Try /logbook show.',
    );
    await expect(ana.slash('logbook show')).rejects.toThrow('needs the option "crew"');
    await expect(show({ mission: 0 })).rejects.toThrow('not a valid value');
    await expect(show({ mission: 1.5 })).rejects.toThrow('not a valid value');
    await expect(show({ where: sandbox.channel('side-table') })).rejects.toThrow('not a valid value');
    await expect(show({ level: 1 })).rejects.toThrow('no option "level"');
    await expect(ben.slash('close')).rejects.toThrow('no command /close');
    await expect(ana.goToDm().slash('close')).rejects.toThrow('no command /close');
  });
});
