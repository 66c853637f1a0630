import { describe, expect, it } from 'vitest';
import { bareSandbox, times } from './stage.ts';

const hello = { content: 'Hello' };

describe('channels', () => {
  it("lose messages, access and themselves, none of it the bot's mistake", async () => {
    const { send, edit, faults, general, sandbox } = await bareSandbox();
    const [first, second] = [await send(hello), await send(hello)];
    faults.deleteMessage(first);
    expect(await edit(first, hello)).toMatchObject({ status: 404, code: 10008 });
    faults.deny('AttachFiles', general);
    expect(await send(hello, { files: [['a.png', 'a']] })).toMatchObject({ status: 403, code: 50013 });
    expect((await edit(second, hello, [['a.png', 'a']])).code).toBe(50013);
    faults.deny('SendMessages', general);
    expect((await send(hello)).code).toBe(50013);
    expect((await edit(second, hello)).status).toBe(200);
    faults.deny('ViewChannel', general);
    expect(await edit(second, hello)).toMatchObject({ status: 403, code: 50001 });
    faults.deleteChannel(general);
    expect(await send(hello)).toMatchObject({ status: 404, code: 10003 });
    expect(sandbox.refusals).toEqual([]);
    expect(sandbox.requests).toMatchObject({ invalid: 4, byCode: { 50013: 3 } });
  });

  it('are out of reach in a server that is down or has removed the bot', async () => {
    const { send, faults, sandbox } = await bareSandbox();
    faults.outage(sandbox.server);
    expect((await send(hello)).status).toBe(503);
    faults.removeBot(sandbox.server);
    expect((await send(hello)).code).toBe(50001);
    faults.restore(sandbox.server);
    expect((await send(hello)).status).toBe(200);
  });

  it("do not let the bot edit a person's message", async () => {
    const { call, ana, general } = await bareSandbox();
    const { id } = ana.say('Mine');
    expect((await call('PATCH', `/channels/${general.id}/messages/${id}`, hello)).code).toBe(50005);
  });
});

describe('threads', () => {
  it('need their own send permission, from their parent', async () => {
    const { send, faults, sandbox } = await bareSandbox();
    const [parent, to] = [sandbox.channel('crew'), sandbox.channel('side-table')];
    faults.deny('SendMessages', parent);
    expect((await send(hello, { to })).status).toBe(200);
    faults.allow('SendMessages', parent);
    faults.deny('SendMessagesInThreads', parent);
    expect((await send(hello, { to })).code).toBe(50013);
    expect((await send(hello, { to: parent })).status).toBe(200);
  });

  it('refuse edits while archived, and reopen at a send unless locked', async () => {
    const { send, edit, faults, sandbox, ana } = await bareSandbox();
    const to = sandbox.channel('side-table');
    const message = await send(hello, { to });
    faults.archive(to);
    expect((await edit(message, hello)).code).toBe(50083);
    await send(hello, { to });
    expect((await edit(message, hello)).status).toBe(200);
    faults.lock(to);
    expect((await send(hello, { to })).code).toBe(160005);
    expect(() => ana.goTo(to).say('Hello?')).toThrow('locked');
  });
});

describe('DMs', () => {
  it('open even when closed, and then refuse the message', async () => {
    const { send, call, faults, sandbox, ana } = await bareSandbox();
    faults.closeDms(ana);
    const to = await call('POST', '/users/@me/channels', { recipient_id: ana.id });
    expect(await send(hello, { to })).toMatchObject({ status: 403, code: 50007 });
    faults.openDms(ana);
    await send(hello, { to });
    faults.leave(ana, sandbox.server);
    expect((await send(hello, { to })).code).toBe(50278);
    expect(ana.dms()).toMatchObject([{ text: 'Hello' }]);
  });

  it('cannot be opened too fast', async () => {
    const { call, ana } = await bareSandbox({ rateLimits: true });
    const opened = await Promise.all(
      times(11, () => call('POST', '/users/@me/channels', { recipient_id: ana.id })),
    );
    expect(opened.flatMap(({ code }) => code ?? [])).toEqual([40003]);
  });
});
