import { expect, test } from 'vitest';
import { Tables } from '../../src/tables/tables.ts';
import { ana, ben, cleo, server } from '../support/crews.ts';

/** Ana's lobby, which this process holds, after Ben has joined it through another. */
async function joinedElsewhere() {
  const here = await server();
  const lobby = await here.tables.touch((await here.gather([ana])).id);
  const there = new Tables({ ...here.tables.setup, owner: 'another' });
  await there.act(lobby.id, ben, { type: 'join' }, { board: null, interactionId: 'there' });
  return { ...here, lobby };
}

test('a change is made on top of another process’s, not over it', async () => {
  const { act, lobby } = await joinedElsewhere();

  const { sitters } = await act(lobby, cleo, 'join');

  expect(sitters.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cleo']);
});

test('a press is not refused for what was true before another process’s change', async () => {
  const { act, lobby } = await joinedElsewhere();

  const { attempt } = await act(lobby, ben, 'start');

  expect(attempt.state.plan.players).toBe(2);
});
