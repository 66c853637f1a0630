import { loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { drawBoard } from '../../src/pictures/board/picture.ts';
import { boardPicture } from '../../src/pictures/index.ts';
import { isPlayed, publicView, seeded, shuffled } from '../../src/rules/index.ts';
import { attempt, boardOf, midTrick, SCENES, stateWhere } from './scenes.ts';

const pixelsOf = (input) => drawBoard(input).data();

test.each(Object.keys(SCENES))('%s: a WebP of at most 60 KB, no taller than wide', async (scene) => {
  const { name, data } = await boardPicture(boardOf(SCENES[scene]()));
  const { width, height } = await loadImage(data);
  expect([name, data.toString('ascii', 8, 12)]).toEqual(['board.webp', 'WEBP']);
  expect(data.length).toBeLessThanOrEqual(60_000);
  expect(height).toBeLessThanOrEqual(width);
});

const CHOICES = [
  ...[5, 11, 23, 37, 43, 46, 48, 49, 50].map((mission) => ({ game: 'planet-nine', mission })),
  ...[8, 10, 16, 23, 26, 31, 55].map((mission) => ({ game: 'deep-sea', mission })),
  { game: 'academy' },
];

test.each([2, 5])('with %i players, every phase fits, and cards never change the height', (players) => {
  const names = Array.from({ length: 5 }, () => 'W'.repeat(32));
  for (const choice of CHOICES) {
    const views = attempt({ ...choice, players }, players).map(publicView);
    const phases = new Map(
      views.map((view) => [`${view.now.phase} ${Math.min(view.tricks.length, 3)}`, view]),
    );
    const inPlay = new Set();
    for (const view of phases.values()) {
      const { width, height } = drawBoard({ view, names, title: 'A mission' });
      expect(height, `${JSON.stringify(choice)} ${view.now.phase}`).toBeLessThanOrEqual(width);
      if (view.now.phase === 'tricks') inPlay.add(height);
    }
    expect(inPlay.size, JSON.stringify(choice)).toBe(1);
  }
});

/** The same table with all that is hidden dealt anew: the cards in hand or covered, and the tasks face down. */
function redealt(state, random) {
  const { stacks, calls } = publicView(state);
  const shown = [...stacks.map(({ top }) => top), ...calls.map(({ card }) => card)];
  const isHidden = (card) => !isPlayed(state, card) && !shown.includes(card);
  const cards = shuffled(state.hands.flat().filter(isHidden), random);
  return {
    ...state,
    hands: state.hands.map((hand) => hand.map((card) => (isHidden(card) ? cards.pop() : card))),
    tasks: state.tasks.map((task) => ({
      ...task,
      ...(!task.faceUp && { id: 'P1' }),
      ...(task.id === 91 && task.prediction !== undefined && { prediction: task.prediction + 1 }),
    })),
    held: state.held.map((task) => (task.known ? task : { ...task, id: 16 })),
    armed: [],
    ahead: [],
  };
}

test.each([
  [{ game: 'planet-nine', mission: 43, players: 5 }, {}],
  [{ game: 'planet-nine', mission: 20, players: 2 }, {}],
  [{ game: 'deep-sea', mission: 5, players: 3 }, { tasks: [91, 23] }],
  [{ game: 'academy', players: 4 }, {}],
])('hidden cards change no byte of %j', async (choice, changes) => {
  const random = seeded(6);
  const states = attempt(choice, 6, changes).slice(1, -1);
  for (const state of [states[0], ...shuffled(states, random).slice(0, 4)]) {
    const other = redealt(state, random);
    expect(other.hands).not.toEqual(state.hands);
    const [one, two] = await Promise.all([state, other].map((each) => boardPicture(boardOf(each))));
    expect(two.alt).toBe(one.alt);
    expect(two.data.equals(one.data)).toBe(true);
  }
});

test('a board is the same whatever was drawn before it or beside it, and after a trip through JSON', async () => {
  const inputs = Object.values(SCENES).map((state) => boardOf(state()));
  const alone = await boardPicture(inputs[2]);
  const together = await Promise.all(JSON.parse(JSON.stringify(inputs)).map(boardPicture));
  expect(together[2].data.equals(alone.data)).toBe(true);
});

describe('the picture shows', () => {
  const base = boardOf(stateWhere({ game: 'planet-nine', mission: 22, players: 2 }, midTrick));
  const { view } = base;
  const spare = view.stacks.find(({ top }) => top).top;
  const call = (mark, card = spare) => ({ calls: [{ seat: 0, card, mark, beforeTrick: 1 }] });
  const status = (status) => ({ objectives: view.objectives.with(0, { ...view.objectives[0], status }) });
  const task = (change) => ({ tasks: view.tasks.with(0, { ...view.tasks[0], ...change }) });

  test.each(
    Object.entries({
      'the mark, and a call gone once played': [
        ...['highest', 'only', 'lowest', null].map((mark) => call(mark)),
        call('only', view.trick[0].card),
        { calls: [] },
      ],
      "a task's state": ['open', 'met', 'failed'].map(status),
      "a task's token": ['1', '2', '>', '>>', 'last', undefined].map((token) => task({ token })),
      "a task's owner": [0, 1, 2, null].map((owner) => task({ owner })),
      'who is awaited': [[0], [1], [0, 1]].map((awaiting) => ({ awaiting })),
      'the commander': [0, 1].map((commander) => ({ roles: { commander } })),
      'the shared tokens': [1, 2].map((shared) => ({ calls: [], radio: { ...view.radio, shared } })),
      'which stacks cover a card': [true, false].map((covers) => ({
        stacks: view.stacks.with(0, { top: spare, covers }),
      })),
    }),
  )('%s', (_, changes) => {
    const pictures = changes.map((change) =>
      pixelsOf({ ...base, view: { ...view, ...change } }).toString('base64'),
    );
    expect(new Set(pictures).size).toBe(changes.length);
  });
});
