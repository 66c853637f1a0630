import { expect, test } from 'vitest';
import { forget } from '../../src/runtime/privacy.ts';
import { ana, ben, cleo, dev, eli, server } from '../support/crews.ts';

test('being forgotten in mid-attempt is no way to a second hand', async () => {
  const home = await server();
  const table = await home.begin([ana, ben, cleo, dev]);
  await home.act(table, ben, 'leave');
  await forget(home.tables, cleo.id);
  expect(JSON.stringify(await home.tables.find(table.id))).not.toMatch(/cleo/i);

  const handOver = home.act(table, ana, { type: 'hand-over', to: cleo });
  await expect(handOver).rejects.toThrow('seen-another-hand');
  await home.act(table, cleo, 'join');
  const { sitters } = await home.act(table, eli, 'join');

  expect(sitters.map(({ name }) => name)).toEqual(['Ana', 'Eli', 'Cleo', 'Dev']);
});
