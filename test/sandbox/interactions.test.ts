import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/clock.ts';
import { button, EPHEMERAL, row, text, times, V2, v2, withBot } from './stage.ts';

const codeOf = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.code,
  );
const callback = ({ id, token }) => `/interactions/${id}/${token}/callback`;

describe('an interaction', () => {
  it('fails after 3 s, which is a mistake unless the bot was cut off', async () => {
    const { ana, ben, next, sandbox, faults } = await withBot();
    const late = ana.slash('ping').catch((error) => error.message);
    const interaction = await next();
    faults.next('serverError', /callback/, 4);
    const unlucky = ben.slash('ping').catch((error) => error.message);
    await expect((await next()).reply('Pong')).rejects.toMatchObject({ status: 503 });

    expect(await late).toBe('This interaction failed: Ana ran /ping, and the bot did not answer in 3 s.');
    expect(await unlucky).toMatch('This interaction failed');
    expect(sandbox.refusals).toMatchObject([{ request: 'Ana ran /ping', code: 10062 }]);
    expect(await codeOf(interaction.reply('Pong'))).toBe(10062);
  });

  it('takes one response, of a kind that suits it, before any follow-up', async () => {
    const { ana, exchange, call, sandbox } = await withBot();
    const pong = { type: 4, data: { content: 'Pong' } };
    const { result } = await exchange(
      () => ana.slash('ping'),
      async (slash) => [
        await call('POST', `/webhooks/${slash.applicationId}/${slash.token}`, pong.data),
        await call('POST', callback(slash), { ...pong, type: 7 }),
        await call('POST', callback(slash), { type: 5, data: { flags: V2 } }),
        await call('POST', callback(slash), pong),
        await call('POST', callback(slash), pong),
      ],
    );
    expect(result.map(({ code, status }) => code ?? status)).toEqual([10015, 50035, 50035, 204, 40060]);
    expect(sandbox.refusals).toHaveLength(4);
  });

  it('may defer, and become V2 with the edit', async () => {
    const { ana, ben, exchange } = await withBot();
    const { answer } = await exchange(
      () => ana.slash('ping'),
      async (slash) => {
        await slash.deferReply({ flags: EPHEMERAL });
        expect(ana.messages()).toMatchObject([{ thinking: true }]);
        await slash.editReply(v2(text('Done')));
      },
    );
    expect(answer).toMatchObject({ type: 'deferReply', text: 'Done', ephemeral: true });
    expect(ben.messages()).toEqual([]);
  });

  it("tells the bot's and the member's permissions", async () => {
    const { ana, ben, exchange, faults, general } = await withBot();
    const permissions = async (person) => {
      const { interaction } = await exchange(
        () => person.slash('ping'),
        (slash) => slash.reply('Pong'),
      );
      return [
        interaction.appPermissions.has('AttachFiles'),
        interaction.memberPermissions.has('ManageChannels'),
      ];
    };
    expect(await permissions(ana)).toEqual([true, true]);
    faults.deny('AttachFiles', general);
    expect(await permissions(ben)).toEqual([false, false]);
  });
});

describe('a token', () => {
  it('reaches the pressed message after an update, and the new one after a reply', async () => {
    const { ana, exchange, send } = await withBot();
    await send({ content: 'Board', components: [row(button('Go'))] });
    const replied = await exchange(
      () => ana.press('Go'),
      (press) => press.reply('Reply'),
    );
    const updated = await exchange(
      () => ana.press('Go'),
      (press) => press.deferUpdate(),
    );
    await replied.interaction.editReply('Reply 2');
    await updated.interaction.editReply('Board 2');
    const extra = await updated.interaction.followUp({ content: 'Extra', flags: EPHEMERAL });
    await updated.interaction.editReply({ message: extra, content: 'Extra 2' });
    expect(ana.messages().map((message) => message.text)).toEqual(['Board 2', 'Reply 2', 'Extra 2']);
    expect(await codeOf(replied.interaction.deleteReply(extra))).toBe(10008);
  });

  it('alone edits an ephemeral message, for 15 minutes; a press gives a new one', async () => {
    const { ana, exchange, call, clock, general } = await withBot();
    const { interaction, answer } = await exchange(
      () => ana.slash('ping'),
      (slash) => slash.reply({ content: 'Panel', components: [row(button('Go'))], flags: EPHEMERAL }),
    );
    const path = `/channels/${general.id}/messages/${answer.message.id}`;
    expect([(await call('PATCH', path, { content: 'a' })).code, (await call('DELETE', path)).code]).toEqual([
      10008, 10008,
    ]);
    clock.advance(15 * MINUTE - 1);
    expect(await codeOf(interaction.editReply('Fresh'))).toBe('accepted');
    clock.advance(1);
    expect(await codeOf(interaction.editReply('Stale'))).toBe(50027);
    const pressed = await exchange(
      () => ana.press('Go'),
      (press) => press.update('Awake'),
    );
    await pressed.interaction.deleteReply();
    expect(ana.messages()).toEqual([]);
  });

  it("is not needed for a public reply, which the bot's own token edits", async () => {
    const { ana, exchange, clock } = await withBot();
    const { interaction, answer } = await exchange(
      () => ana.slash('ping'),
      (slash) => slash.reply('Board'),
    );
    clock.advance(20 * MINUTE);
    await interaction.channel.messages.edit(answer.message.id, 'Board 2');
    expect(answer.message.now().text).toBe('Board 2');
  });
});

describe('modals and menus', () => {
  const field = (label, rest = {}) => ({
    type: 18,
    label,
    component: { type: 4, custom_id: label, style: 1, ...rest },
  });

  it('carry what a person entered, within their limits', async () => {
    const { ana, ben, exchange, send } = await withBot();
    await send(v2(row({ type: 5, custom_id: 'who', placeholder: 'Hand over to' })));
    const level = { type: 3, custom_id: 'level', options: [{ label: 'Hard', value: '9' }] };
    const components = [field('Name', { max_length: 5 }), { type: 18, label: 'Level', component: level }];
    const chosen = await exchange(
      () => ana.choose('Hand over to', ben),
      (menu) => menu.showModal({ custom_id: 'form', title: 'Crew', components }),
    );
    expect(chosen.interaction.users.first().displayName).toBe('Ben');
    await expect(ana.fill({ Name: 'Too long', Level: 'Hard' })).rejects.toThrow('"Name" takes from 1 to 5.');
    await expect(ana.fill({ Name: 'Owls' })).rejects.toThrow('"Level" is required.');
    const { interaction } = await exchange(
      () => ana.fill({ Name: 'Owls', Level: 'Hard' }),
      (submit) => submit.update(v2(text('Saved'))),
    );
    expect(interaction.fields.getTextInputValue('Name')).toBe('Owls');
    expect(interaction.fields.getStringSelectValues('level')).toEqual(['9']);
    await ben.sees('Saved');
  });

  it('are refused when too large', async () => {
    const { ana, exchange, call } = await withBot();
    const modal = (title, components) => ({ type: 9, data: { custom_id: 'form', title, components } });
    const fields = (count) => times(count, (index) => field(`f${index}`));
    const { result } = await exchange(
      () => ana.slash('ping'),
      async (slash) => [
        await call('POST', callback(slash), modal('x'.repeat(46), fields(1))),
        await call('POST', callback(slash), modal('Form', fields(6))),
        await call('POST', callback(slash), modal('Form', [field('x'.repeat(46))])),
        await call('POST', callback(slash), modal('x'.repeat(45), fields(5))),
      ],
    );
    expect(result.map(({ status }) => status)).toEqual([400, 400, 400, 204]);
  });
});
