// Each folder of test/fixtures is a release's database, with the messages that it had posted. None is ever edited.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { openDatabase } from '../../src/store/database/index.ts';
import { readTable } from '../../src/store/format/index.ts';
import { mentionsAt } from '../../src/tables/mentions.ts';
import { freshFolder } from '../support/database.ts';
import { evening } from '../support/evening.ts';
import { playOn } from '../support/playing.ts';

function copyOf(fixture) {
  const folder = freshFolder();
  cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), folder, { recursive: true });
  return folder;
}

function reopen(fixture) {
  const folder = copyOf(fixture);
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

/** The second fixture, with everyone looking at one of its tables. */
async function reopenAt(name) {
  const night = await reopen('format-1-news');
  const channel = night.sandbox.channel(name);
  for (const person of night.people) person.goTo(channel);
  return { night, board: night.board(channel), table: () => night.table(channel.id), channelId: channel.id };
}

const prose = (text) => ({ id: 'prose', args: { text } });

async function expectFinish(night, channelId) {
  const { attempt } = await playOn(night, { channelId });
  const entry = await night.database.prisma.attempt.findUnique({ where: { id: attempt.id } });
  expect(entry.outcome).toBe(attempt.state.ending.outcome);
  expect(attempt.state.ending.gaveUp).toBeUndefined();
}

test('format 1: a table with news, a vote, an AI and an open seat is finished', async () => {
  const { night, board, table, channelId } = await reopenAt('general');
  const { attempt, sitters } = await table();
  expect(attempt.state.news).toEqual([prose('{2} was dealt {P9}, so {3} is the chosen seat.')]);
  expect(sitters.map(({ kind }) => kind)).toEqual(['player', 'player', 'open', 'ai']);

  await night.ben.press('Refuse', board);
  expect((await table()).votes).toEqual([]);
  await night.cleo.press('Join', night.board());
  await expectFinish(night, channelId);
});

test('format 1: a vote that was open can still be carried', async () => {
  const { night, board, table } = await reopenAt('general');
  await night.ben.press('Agree', board);
  expect((await table()).attempt.state.ending).toMatchObject({ gaveUp: true });
});

test('format 1: the seat of a forgotten player is filled, and the attempt is finished', async () => {
  const { night, board, channelId } = await reopenAt('crew');
  await night.eli.press('Join', board);
  await expectFinish(night, channelId);
});

test('format 1: an ending keeps its words, and its training goes on', async () => {
  const { night, board, table, channelId } = await reopenAt('side-table');
  expect((await table()).attempt.state.ending.reason).toEqual(
    prose('Lost in trick 5: {2} won {B3}, which {1} needed.'),
  );

  await night.cleo.press('Next round', board);
  await night.dev.slash('hand');
  await expectFinish(night, channelId);
  const { rounds } = (await table()).attempt.training.value;
  expect([rounds.length, ...rounds.slice(0, 2).map(({ won }) => won)]).toEqual([3, true, false]);
});

test('format 1: every logbook is exported with every cell that the release exported', async () => {
  const { night } = await reopenAt('general');
  const rowsOf = (bytes) => parse(bytes, { bom: true, columns: true });
  for (const [file, crew] of Object.entries({ divers: 'Divers, "Deep"', cadets: 'Cadets', owls: 'Owls' })) {
    const released = readFileSync(new URL(`../fixtures/format-1-news/${file}.csv`, import.meta.url));
    const { files } = await night.fay.slash('logbook export', { crew });
    expect(rowsOf(files[0].bytes)).toMatchObject(rowsOf(released));
  }
});

test.each(['format-1', 'format-1-news'])(
  '%s: each table is found by everyone whom it names',
  async (fixture) => {
    const database = await openDatabase(`file:${join(copyOf(fixture), 'crew.db')}`);
    onTestFinished(() => database.close());
    const rows = await database.prisma.table.findMany({ include: { mentions: true } });
    expect(rows.length).toBeGreaterThan(1);
    for (const { state, mentions, closed, dueAt } of rows) {
      const { guildId, channelId } = JSON.parse(state).value;
      const people = state.match(/(?<=")\d{17,}(?=")/g).filter((id) => id !== guildId && id !== channelId);
      // The short ones are aliases of people who have been forgotten.
      const named = mentionsAt(readTable(state)).filter((id) => id.length > 6);
      expect(mentions.map(({ namedId }) => namedId)).toEqual(expect.arrayContaining([...people, ...named]));
      // Or one that was left idle would never be looked at again.
      expect(closed || dueAt !== null).toBe(true);
    }
  },
);
