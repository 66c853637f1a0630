import { expect, test } from 'vitest';
import {
  handOf,
  isPlayed,
  predictionOf,
  seeded,
  shuffled,
  stepOf,
  TASK_NUMBERS,
} from '../../src/rules/index.ts';
import { said } from '../support/text.ts';
import { SCREENS, statesOf, stateWhere, tableAt, textOf } from './support.ts';

/** The same table as `viewer` knows it (or the channel, for `null`), with all else shuffled or changed. */
function twin(state, viewer, random) {
  const { dummy, calls, roles } = state;
  const isOwn = ({ seat }) => seat === viewer || (seat === dummy && viewer === roles.commander);
  const isHidden = (card, seat) =>
    seat !== viewer &&
    !isPlayed(state, card) &&
    !calls.some((call) => call.card === card) &&
    !(seat === dummy && handOf(state, dummy).includes(card));
  const pool = shuffled(
    state.hands.flatMap((hand, seat) => hand.filter((card) => isHidden(card, seat))),
    random,
  );
  const hands = state.hands.map((hand, seat) =>
    hand.map((card) => (isHidden(card, seat) ? pool.pop() : card)),
  );
  const recard = (row) => (isOwn(row) ? row : { ...row, card: hands[row.seat][0] });
  const isSecret = (task) => predictionOf(task.id) === 'secret' && task.prediction >= 0 && !state.ending;
  return {
    ...state,
    hands,
    armed: state.armed.filter(isOwn),
    unshown: state.unshown.filter(isOwn),
    ahead: state.ahead.filter(isOwn),
    sending: state.sending.map(recard),
    exchanges: state.exchanges.map((row) =>
      isOwn(row) || row.seat === dummy ? row : { ...row, gave: row.got, got: row.gave },
    ),
    held: state.held.map((task) =>
      isOwn(task) || task.known ? task : { ...task, id: TASK_NUMBERS[10 + random(30)] },
    ),
    tasks: state.tasks.map((task) => {
      if (!task.faceUp) return { ...task, id: 'P1' };
      return isSecret(task) && !isOwn({ seat: task.owner })
        ? { ...task, prediction: task.prediction + 1 }
        : task;
    }),
  };
}

const CHOICES = [
  ...[12, 20, 36].map((mission) => ({ game: 'planet-nine', mission })),
  { game: 'deep-sea', mission: 11 },
  { game: 'academy' },
];

test.each([2, 3, 4, 5])('with %i players, what a seat cannot see changes none of its screens', (players) => {
  const random = seeded(players);
  let changed = 0;
  for (const state of CHOICES.flatMap((choice) => statesOf({ ...choice, players }, players))) {
    const seat = random(players);
    const [table, asSeen, inPublic] = [state, twin(state, seat, random), twin(state, null, random)].map(
      (one) => tableAt(one),
    );
    if (`${asSeen.attempt.state.hands}` !== `${state.hands}`) changed++;

    const kind = ['panel', 'dm', 'notice'][random(3)];
    const how = { hasPictures: random(2) === 0 };
    expect(SCREENS[kind](asSeen, seat, how)).toEqual(SCREENS[kind](table, seat, how));
    expect(SCREENS.board(inPublic, 0, how)).toEqual(SCREENS.board(table, 0, how));
    // Everybody shares the picture, so a player's must be the channel's.
    expect(SCREENS.panel(table, seat).picture).toEqual(SCREENS.board(inPublic).picture);
  }
  expect(changed).toBeGreaterThan(50);
});

test('a secret prediction is on its owner’s panel, and on no other screen until the end', () => {
  const predicted = ({ tasks }) => tasks.find(({ id, prediction }) => id === 91 && prediction > 0);
  const choice = { game: 'deep-sea', difficulty: 20, players: 4 };
  const state = stateWhere(choice, (one) => stepOf(one).phase === 'tricks' && predicted(one));
  const { owner, prediction } = predicted(state);
  const table = tableAt(state);

  const changed = tableAt({
    ...state,
    tasks: state.tasks.map((task) => (task.id === 91 ? { ...task, prediction: prediction + 1 } : task)),
  });
  const ended = (one) =>
    tableAt({ ...one.attempt.state, ending: { outcome: 'lost', reason: { id: 'table-given-up' } } });

  expect(textOf(SCREENS.panel(table, owner))).toContain(
    said('play-secret-prediction', { tricks: prediction, won: 0 }),
  );
  expect(SCREENS.panel(changed, (owner + 1) % 4)).toEqual(SCREENS.panel(table, (owner + 1) % 4));
  expect(SCREENS.board(changed)).toEqual(SCREENS.board(table));
  expect(SCREENS.board(ended(changed))).not.toEqual(SCREENS.board(ended(table)));
});
