import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { whyClosed } from '../../src/cli/discord-problem.ts';
import { atFirstLead } from '../faults/support.ts';
import { evening } from '../support/evening.ts';

test('a proxy’s page is a passing fault: panels and the board go on refreshing', async () => {
  const game = await atFirstLead();
  for (const status of [403, 404]) {
    const page = game.sandbox.faults.refuse({ only: /^PATCH/, status, html: true });
    await game.playCard();
    await game.sandbox.until(() => page.hits >= 3);
    page.lift();
    await game.panelsCatchUp();
    await game.boardCatchesUp();
  }
});

test('a 429 that names no wait is backed off from, and play goes on', async () => {
  const game = await atFirstLead();
  const limit = game.sandbox.faults.refuse({ only: /^PATCH .*channels/, status: 429 });
  await game.playCard();
  await game.sandbox.until(() => limit.hits > 0);
  await sleep(800);
  expect(limit.hits).toBeLessThanOrEqual(3);
  limit.lift();
  await game.boardCatchesUp();
});

test.each([
  [4010, /SHARD_COUNT/],
  [4011, /SHARD_COUNT/],
  [4012, /upgrade/],
  [4014, /intents/],
])('the gateway’s close %i is final, and has its remedy', async (code, remedy) => {
  const { sandbox, bot } = await evening();
  sandbox.faults.closeGateway(code);
  expect(whyClosed(await bot.closed)).toMatch(remedy);
  expect(bot.isReady()).toBe(false);
});
