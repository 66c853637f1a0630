import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { bareSandbox, EPHEMERAL, V2, v2, withBot } from './stage.ts';

const hello = { content: 'Hello' };
const gallery = (url) => v2({ type: 12, items: [{ media: { url } }] });
const files = [{ name: 'a.png', attachment: Buffer.from('a') }];

describe('a refusal of the test’s choosing', () => {
  it('meets the requests that match, so many times or until lifted', async () => {
    const { send, faults, sandbox, ana } = await bareSandbox();
    faults.refuse({ status: 400, code: 200000, times: 1 });
    expect(await send(hello)).toMatchObject({ status: 400, code: 200000 });
    const rule = faults.refuse({ only: ({ body }) => body.content === 'Hello', code: 7 });
    expect([(await send(hello)).code, (await send(hello)).code]).toEqual([7, 7]);
    await send({ content: 'Other' });
    rule.lift();
    await send(hello);
    expect(rule.hits).toBe(2);
    expect(ana.messages().map(({ text }) => text)).toEqual(['Other', 'Hello']);
    expect(sandbox.refusals).toEqual([]);
  });

  it.each([
    [{ status: 404, html: true }, 'text/html', null],
    [{ status: 429 }, 'application/json', null],
    [{ status: 429, retryAfter: 3600 }, 'application/json', '3600'],
  ])('can be %o', async (rebuff, type, wait) => {
    const { faults, sandbox } = await bareSandbox();
    faults.refuse(rebuff);
    const { status, headers } = await fetch(`${sandbox.apiUrl}/v10/users/@me`);
    expect([status, headers.get('content-type'), headers.get('retry-after')]).toEqual([
      rebuff.status,
      type,
      wait,
    ]);
  });

  it('can be of a DM, as it is opened or sent', async () => {
    const { call, send, faults, ana } = await bareSandbox();
    const open = () => call('POST', '/users/@me/channels', { recipient_id: ana.id });
    faults.refuseDms(ana);
    expect((await send(hello, { to: await open() })).code).toBe(20026);
    faults.refuseDms(ana, 340002, 'open');
    expect((await open()).code).toBe(340002);
  });

  it('can close the gateway for good', async () => {
    const { client, faults } = await withBot();
    faults.closeGateway(4014);
    const [{ code }] = await once(client, 'shardDisconnect');
    expect(code).toBe(4014);
  });
});

describe('files', () => {
  it('are refused for a server on every route, which leaves the interaction to be answered', async () => {
    const { send, edit, faults, sandbox, ana, exchange } = await withBot();
    faults.refuseUploads(sandbox.server);
    const codeOf = (request) => request.catch(({ code }) => code);
    const { result } = await exchange(
      () => ana.slash('ping'),
      async (slash) => {
        const first = await codeOf(slash.reply({ files }));
        await slash.reply('Text');
        return [first, await codeOf(slash.editReply({ files })), await codeOf(slash.followUp({ files }))];
      },
    );
    expect(result).toEqual([400001, 400001, 400001]);
    expect((await send(hello, { files: [['a.png', 'a']] })).code).toBe(400001);
    expect((await edit(await send(hello), hello, [['a.png', 'a']])).code).toBe(400001);
    expect((await send(hello, { to: { id: ana.dmId }, files: [['a.png', 'a']] })).status).toBe(200);
  });

  it('stay on a private follow-up while its edits list them, until the token deletes it', async () => {
    const { call, sandbox, ana, exchange } = await withBot();
    const { interaction } = await exchange(
      () => ana.slash('ping'),
      (slash) => slash.reply('Pong'),
    );
    const webhook = `/webhooks/${sandbox.applicationId}/${interaction.token}`;
    const body = { ...gallery('attachment://a.png'), flags: V2 | EPHEMERAL };
    const { id, json } = await call('POST', webhook, body, [['a.png', 'a']]);
    const { attachment_id, url } = json.components[0].items[0].media;
    const edit = (address, attachments) =>
      call('PATCH', `${webhook}/messages/${id}`, { ...gallery(address), attachments });
    for (const address of ['attachment://a.png', url]) {
      expect((await edit(address, [{ id: attachment_id }])).status).toBe(200);
      expect((await edit(address, [])).code).toBe(50035);
    }
    expect(ana.messages().at(-1)).toMatchObject({ ephemeral: true, files: [{ name: 'a.png' }] });
    await call('DELETE', `${webhook}/messages/${id}`);
    expect(ana.messages()).toMatchObject([{ text: 'Pong' }]);
  });
});
