import { describe, expect, it } from 'vitest';
import { bareSandbox, times, withBot } from './stage.ts';

const hello = { content: 'Hello' };

describe('rate limits', () => {
  it('give each channel a bucket, told in headers', async () => {
    const { send, sandbox } = await bareSandbox({ rateLimits: true });
    const replies = await Promise.all(times(6, () => send(hello)));
    const remaining = replies.map(
      ({ status, headers }) => `${status} ${headers.get('x-ratelimit-remaining')}`,
    );
    expect(remaining.sort()).toEqual(['200 0', '200 1', '200 2', '200 3', '200 4', '429 0']);
    const { headers, json } = replies.find(({ status }) => status === 429);
    expect(Number(headers.get('retry-after'))).toBe(Math.ceil(json.retry_after));
    expect(headers.get('x-ratelimit-scope')).toBe('user');
    expect((await send(hello, { to: sandbox.channel('crew') })).status).toBe(200);
  });

  it('allow 50 requests a second, and interactions beyond them', async () => {
    const { call, sandbox, ana, exchange } = await withBot({ rateLimits: true });
    const replies = [];
    while (!replies.some(({ status }) => status === 429)) {
      replies.push(...(await Promise.all(times(10, () => call('GET', '/users/@me')))));
    }
    expect(sandbox.requests.global - sandbox.requests.rateLimited).toBeGreaterThanOrEqual(50);
    expect(replies.find(({ status }) => status === 429).headers.get('x-ratelimit-global')).toBe('true');
    const { rateLimited } = sandbox.requests;
    const { interaction } = await exchange(
      () => ana.slash('ping'),
      (slash) => slash.reply('Pong'),
    );
    await interaction.editReply('Pong!');
    expect(sandbox.requests).toMatchObject({ exempt: 2, rateLimited });
  });
});

describe('faults', () => {
  it('repeat with their seed, and only a lost reply is applied', async () => {
    async function run(seed) {
      const { send, faults, ana } = await bareSandbox();
      faults.set({ seed, serverErrors: 0.2, rateLimits: 0.2, lostReplies: 0.2 });
      const results = [];
      for (let count = 0; count < 30; count++)
        results.push(
          await send(hello).then(
            ({ status }) => status,
            () => 'lost',
          ),
        );
      expect(new Set(results)).toEqual(new Set([200, 429, 503, 'lost']));
      expect(ana.messages()).toHaveLength(
        results.filter((result) => result === 200 || result === 'lost').length,
      );
      return results;
    }
    const first = await run(1);
    expect(await run(1)).toEqual(first);
    expect(await run(2)).not.toEqual(first);
  });

  it('do not make a mistake of a response repeated after a lost reply', async () => {
    const { ana, exchange, faults, sandbox, call } = await withBot();
    faults.next('lostReply', /callback/);
    const { result } = await exchange(
      () => ana.slash('ping'),
      ({ id, token }) => {
        const respond = () => call('POST', `/interactions/${id}/${token}/callback`, { type: 4, data: hello });
        return respond().catch(respond);
      },
    );
    expect(result.code).toBe(40060);
    expect(sandbox.refusals).toEqual([]);
  });

  it('can delay requests, which quiet() waits for', async () => {
    const { send, faults, sandbox, ana } = await bareSandbox();
    faults.set({ latency: 600 });
    const sent = send(hello);
    await sandbox.quiet(200);
    expect(ana.messages()).toHaveLength(1);
    await sent;
  });
});
