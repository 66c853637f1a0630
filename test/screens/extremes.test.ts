import { describe, expect, test } from 'vitest';
import { mention } from '../../src/discord/screens/play/notice.ts';
import { reading } from '../../src/discord/screens/play/reading.ts';
import { NO_FACES } from '../../src/discord/screens/text.ts';
import { readProfile } from '../../src/players/profile.ts';
import {
  atDraft,
  awaiting,
  DECK,
  LAST_MISSION,
  momentOf,
  newAttempt,
  newTraining,
  planFor,
  seeded,
  stepOf,
  TASK_NUMBERS,
  taskText,
} from '../../src/rules/index.ts';
import { MENUS, USUAL_OPTIONS } from '../../src/tables/table.ts';
import { tableView } from '../../src/tables/views.ts';
import { applied, randomAction } from '../support/random-play.ts';
import { english } from '../support/text.ts';
import { APP_EMOJI, LONG_NAMES, SCREENS, send, statesOf, stateWhere, tableAt, textOf } from './support.ts';

const reason = { id: 'earlier-attempt' };
const style = { catalog: english, faces: APP_EMOJI };

/** Sends every screen of one seat, with each menu open in turn, under three votes and beside an open seat. */
function sendAll(state, seat, more = {}) {
  const other = (seat + 1) % state.plan.players;
  const votes = [{ kind: 'close' }, { kind: 'give-up' }, { kind: 'cover', seat: other }].map(
    (motion, order) => ({ motion, since: 2e12 + order, ayes: [other], nays: [] }),
  );
  for (const menu of MENUS) {
    const table = tableAt(state, { names: LONG_NAMES, player: { selection: { menu } }, votes, ...more });
    send(SCREENS.dm(table, seat, { reason, hasPictures: false }));
    if (menu === 'more') send(SCREENS.dm(table, seat, { asOf: 2e12 }));
  }
  const voting = tableAt(state, {
    names: LONG_NAMES,
    votes,
    options: { ...USUAL_OPTIONS, allTricks: true },
    ...more,
  });
  const table = { ...voting, sitters: voting.sitters.with(other, { kind: 'open', name: 'Open seat' }) };
  for (const screen of Object.values(SCREENS))
    for (const hasPictures of [true, false]) send(screen(table, seat, { hasPictures }));
  send(SCREENS.notice(table, seat, { faces: NO_FACES, hasPictures: false }));
  send(mention(tableView(table), style, { userId: table.sitters[seat].id, about: 'vote', sent: 1 }));
  for (const what of ['mission', 'past-tricks', 'past-rounds']) send(reading(tableView(table), what, style));
}

/** From here to an ending, the first state of each phase and of each trick. */
function* milestones(start, random) {
  const stage = (state) => `${stepOf(state).phase} ${state.tricks.length} ${state.votes.length}`;
  let [state, last] = [start, ''];
  for (; !state.ending; state = applied(state, randomAction(state, random))) {
    if (stage(state) !== last) yield state;
    last = stage(state);
  }
  yield state;
}

describe('at its largest, every screen fits Discord', () => {
  test.each([
    ['nine of a suit', 'P1 P2 P3 P4 P5 P6 P7 P8 P9 B1 G1 Y1 R1 R4'],
    ['the most rows', 'P1 P2 P3 P4 P5 P6 B1 B2 B3 B4 B5 B6 G1 R4'],
    ['five suits in six rows', 'P1 P2 P3 P4 P5 P6 B1 B2 G1 G2 Y1 Y2 R1 R4'],
  ])('a hand of 14 with %s, and ten tasks', (_, cards) => {
    const hand = cards.split(' ');
    const rest = DECK.filter((card) => !hand.includes(card));
    const hands = [hand, rest.slice(0, 13), rest.slice(13)];
    const tasks = rest.slice(0, 10).map((id) => ({ id, owner: null }));
    const start = atDraft(planFor({ game: 'planet-nine', mission: 47, players: 3 }), { hands, tasks });
    for (const seed of [1, 2]) {
      for (const state of milestones(start, seeded(seed))) {
        sendAll(state, 0);
        const selected = { moment: momentOf(state, 'play'), card: 'P1' };
        for (const selectThenPlay of [true, false]) {
          const player = { selection: { selected }, profile: { ...readProfile(), selectThenPlay } };
          send(SCREENS.dm(tableAt(state, { player }), 0));
        }
      }
    }
  });

  test('five players who have ten tasks to hand over', () => {
    const choice = { game: 'planet-nine', mission: 49, players: 5 };
    const state = stateWhere(choice, (one) => stepOf(one).phase === 'ready');
    for (const seat of awaiting(state)) sendAll(state, seat);
  });

  test.each([2, 5])('the twenty wordiest Deep Sea tasks, with %i players', (players) => {
    const choice = { game: 'deep-sea', mission: LAST_MISSION['deep-sea'], players };
    const dealt = stateWhere(choice, () => true);
    const wordiest = TASK_NUMBERS.toSorted(
      (a, b) => english.format(taskText(b, 5)).length - english.format(taskText(a, 5)).length,
    ).slice(0, 20);
    const start = { ...dealt, tasks: wordiest.map((id) => ({ id, faceUp: true, owner: null })) };
    for (const state of milestones(start, seeded(1))) sendAll(state, state.roles.commander);
  });

  test.each([
    ['in its last round', 1],
    ['where every task has failed', 20],
  ])('a training of five %s', (_, left) => {
    const training = newTraining(5, seeded(1));
    const held = training.held.slice(-left).map((task) => ({ ...task, known: true }));
    const rounds = [false, false, true].flatMap((won) =>
      training.held.slice(0, won ? 20 - left : 20).map((task) => ({ won, task })),
    );
    const attempt = { training: { id: 't', value: { ...training, held, rounds } } };
    const start = newAttempt(planFor({ game: 'academy', players: 5, allTokens: true }), held);
    for (const state of milestones(start, seeded(1))) sendAll(state, held[0].seat, { attempt });
  });

  test('a lobby of five', () => {
    const [state] = statesOf({ game: 'planet-nine', mission: 50, players: 5 });
    const table = tableAt(state, { names: LONG_NAMES });
    const crew = { ...table.lobby.crew, members: table.sitters.slice(0, 3) };
    send(SCREENS.board({ ...table, attempt: null, lobby: { ...table.lobby, crew } }));
  });
});

test('names stay text on every screen', () => {
  const names = ['@everyone', '<@1>**x**', '[a](b://c)', '\n# Big', '||{0}{P1}'];
  const escaped = [
    '@\u200beveryone',
    '\\<@\u200b1\\>\\*\\*x\\*\\*',
    '\\[a\\](b\\:\\/\\/c)',
    '\\# Big',
    '\\|\\|{0}{P1}',
  ];
  const texts = statesOf({ game: 'planet-nine', mission: 43, players: 5 }).flatMap((state) => {
    const table = tableAt(state, {
      names,
      votes: [{ motion: { kind: 'open-seat', seat: 1 }, since: 0, ayes: [2], nays: [] }],
    });
    return Object.values(SCREENS).map((screen) => textOf(screen(table, 0, { hasPictures: false })));
  });

  for (const text of texts) expect(text).not.toMatch(/@everyone|<@1|\*\*x|\[a\]|:\/\/|^# Big|\|\|/m);
  for (const name of escaped) expect(texts.join()).toContain(name);
});
