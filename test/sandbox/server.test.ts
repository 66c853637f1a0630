import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { hasOpenApi, openApiCheck } from '../support/openapi.ts';
import { bareSandbox, button, row } from './stage.ts';

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

describe('the server', () => {
  it('answers only its own name and its own page', async () => {
    const { url } = (await bareSandbox()).sandbox;
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url, { origin: url })).toBe(200);
    expect(await statusOf(url, { host: 'elsewhere.invalid' })).toBe(403);
    expect(await statusOf(url, { origin: 'http://elsewhere.invalid' })).toBe(403);
    expect(await statusOf(`${url}/tsconfig.json`)).toBe(404);
    const socket = new WebSocket(`${url.replace('http', 'ws')}/live`, { origin: 'http://elsewhere.invalid' });
    expect((await once(socket, 'error'))[0].message).toMatch('403');
  });

  it('refuses a route that it lacks, and a body that is not JSON', async () => {
    const { sandbox, call, general } = await bareSandbox();
    await call('GET', '/stickers/1');
    await fetch(`${sandbox.apiUrl}/v10/channels/${general.id}/messages`, { method: 'POST', body: '{' });
    expect(sandbox.refusals).toMatchObject([{ status: 404 }, { code: 50109 }]);
  });

  it('forgets the messages written longest ago, past 20,000', async () => {
    const { send, edit, ana, sandbox } = await bareSandbox();
    const [stale, kept] = [await send({ content: 'Stale' }), await send({ content: 'Kept' })];
    ana.goTo(sandbox.channel('crew')).say('Chatter');
    await edit(kept, { content: 'Kept' });
    for (let count = 0; count < 19_999; count++) ana.say('Chatter');
    expect((await edit(stale, { content: 'a' })).code).toBe(10008);
    expect((await edit(kept, { content: 'a' })).status).toBe(200);
  });

  it('shows the screen when the driver waits in vain', async () => {
    const { send, ana } = await bareSandbox({ patienceMs: 50 });
    await send({ content: 'Lobby', components: [row(button('Join'), button('Start', { disabled: true }))] });
    await expect(ana.press('Start')).rejects.toThrow(
      'an enabled button "Start". In #general, Ana sees:\n--- Crew\nLobby\n[Join] (Start)',
    );
  });

  it.skipIf(!hasOpenApi)("can have requests checked against Discord's description", async () => {
    const check = openApiCheck();
    const { send, call } = await bareSandbox({ onRequest: check.onRequest });
    await send({ content: 'Fine' });
    await send({ content: 'Odd', tts: 'yes' });
    await call('GET', '/users/@me?colour=pink');
    expect(check.problems()).toEqual([expect.stringMatching('tts'), expect.stringMatching('colour')]);
  });
});
