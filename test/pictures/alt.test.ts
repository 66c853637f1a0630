import { expect, test } from 'vitest';
import { boardAlt } from '../../src/pictures/board/alt.ts';
import { atFirstLead, cardName, planFor } from '../../src/rules/index.ts';
import { applied } from '../support/random-play.ts';
import { attempt, boardOf, SCENES } from './scenes.ts';

const hands = [
  ['R4', 'P1', 'P2', 'B1'],
  ['P7', 'P8', 'G1', 'B2'],
  ['P3', 'P9', 'G2', 'B3'],
];
const play = (seat, card) => ({ type: 'play', seat, card });
const after = (game, tasks, actions) =>
  boardAlt(boardOf(actions.reduce(applied, atFirstLead(planFor({ game, players: 3 }), { hands, tasks }))));

test('a board in play is told in full', () => {
  const tasks = [
    { id: 'P7', owner: 1, token: '1' },
    { id: 'B3', owner: 2, token: '>>' },
  ];
  const radio = { type: 'radio', seat: 2, card: 'G2' };
  const actions = [radio, play(0, 'P1'), play(1, 'P7'), play(2, 'P3'), play(1, 'P8'), play(2, 'P9')];
  expect(after('planet-nine', tasks, actions)).toBe(
    [
      'A mission. Trick 2 of 13. Waiting for Ana.',
      'This trick: Ben led Pink 8, Chloé Pink 9; Chloé is winning.',
      'Seats: Ana (commander, 0 tricks), Ben (1 trick), Chloé (0 tricks).',
      'Tasks of Ben: Pink 7 (token 1, done). Tasks of Chloé: Blue 3 (2 arrows).',
      'Radio: Chloé Green 2 (only). Radio unused: Ana, Ben.',
      'Last trick: Ana led Pink 1, Ben Pink 7, Chloé Pink 3; Ben won.',
    ].join(' '),
  );
});

test("an ending gives its reason, in the game's own words", () => {
  const alt = after('deep-sea', [{ id: 16, owner: 1 }], [play(0, 'R4'), play(1, 'P7'), play(2, 'P3')]);
  expect(alt).toMatch(/^A mission\. Lost in trick 1: Ana won Pink 3/);
  expect(alt).toContain('Final trick: Ana led Submarine 4');
  expect(alt).toContain('Tasks of Ben: Win Pink 3 (failed).');
});

test('five long names and ten tasks leave every task told', () => {
  const state = SCENES['ten tasks, five players']();
  const alt = boardAlt(boardOf(state, Array(5).fill('W'.repeat(32))));
  for (const { id } of state.tasks) expect(alt).toContain(cardName(id, 'planet-nine'));
});

test('too much to tell ends with a whole sentence, and says that there is more', () => {
  expect(boardAlt(boardOf(SCENES['twenty tasks on offer']()))).toMatch(/\)\. More in the text\.$/);
});

test.each([2, 3, 4, 5])(
  'with %i players it keeps within 1,024 characters, and leaves no blank',
  (players) => {
    const choices = [
      { game: 'planet-nine', mission: 43 },
      { game: 'planet-nine', mission: 50 },
      { game: 'deep-sea', mission: 55 },
      { game: 'academy' },
    ];
    for (const state of choices.flatMap((choice) => attempt({ ...choice, players }, 1))) {
      const alt = boardAlt(boardOf(state, Array(5).fill('😀'.repeat(32))));
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(alt).not.toMatch(/[{}]|undefined|null/);
    }
  },
);
