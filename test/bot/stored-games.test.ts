// Each folder of test/fixtures is a release's database, with the messages that it had posted. None is ever edited.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { freshFolder } from '../support/database.ts';
import { evening } from '../support/evening.ts';
import { playOn } from '../support/playing.ts';

function reopen(fixture) {
  const folder = freshFolder();
  cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), folder, { recursive: true });
  return evening({
    databaseUrl: `file:${join(folder, 'crew.db')}`,
    sandbox: { stateFile: join(folder, 'sandbox.json') },
  });
}

test.each([
  ['Planet Nine', 'general', ['P1']],
  ['the Academy', 'crew', ['G8']],
  ['Deep Sea', 'side-table', ['G4', 'G9']],
])('format 1: %s in mid-trick is finished with the buttons already posted', async (_, name, trick) => {
  const night = await reopen('format-1');
  const channel = night.sandbox.channel(name);
  for (const person of night.people) person.goTo(channel);
  expect((await night.table(channel.id)).attempt.state.trick.map(({ card }) => card)).toEqual(trick);

  const { attempt } = await playOn(night, { style: 'winning', channelId: channel.id });

  const { outcome } = attempt.state.ending;
  await night.fay.sees(outcome === 'won' ? /Won in trick/ : /Lost in trick/);
  const entry = await night.database.prisma.attempt.findUnique({ where: { id: attempt.id } });
  expect(entry.outcome).toBe(outcome);
});

test('format 1: a finished attempt is still in the logbook, and can be debriefed', async () => {
  const night = await reopen('format-1');
  night.clock.advance(30 * DAY);
  const { cleo } = night;

  const exported = (await cleo.slash('logbook export', { crew: 'night shift' })).files[0].bytes.toString();
  expect(exported).toMatch(/Night Shift,planet-nine,1,.*,won,1,no,Ana \/ Ben \/ Cleo/);
  const firstBoard = cleo.messages().find(({ ephemeral, text }) => !ephemeral && text.includes('Mission 1'));
  expect((await cleo.press('Debrief', firstBoard)).text).toMatch(/Mission 1.*Cleo/s);
});
