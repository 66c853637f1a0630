import { describe, expect, test } from 'vitest';
import { needsRedeal, TASK_NUMBERS, TRUMPS } from '../../src/rules/index.ts';
import { cards, handsWith, Table, upTo } from './table.ts';

describe('a new deal', () => {
  const PRINTED = {
    51: ['R1 R2 R3 R4'],
    52: ['R1 R4', 'R1 R2 R3'],
    53: ['R2 R4', 'R1 R2 R3'],
    55: ['R2 R3 R4'],
    56: ['R1 R2 R3 R4'],
  };

  test('is derived for just the printed hands, over all 96 tasks and every way to deal the trumps', () => {
    for (const way of upTo(4 ** 4)) {
      const hands = [0, 1, 2, 3].map((seat) =>
        TRUMPS.filter((_, place) => (way >> (2 * place)) % 4 === seat),
      );
      const isHeld = (set) => hands.some((hand) => cards(set).every((card) => hand.includes(card)));
      expect(TASK_NUMBERS.filter((id) => needsRedeal(id, hands))).toEqual(
        TASK_NUMBERS.filter((id) => PRINTED[id]?.some(isHeld)),
      );
    }
  });

  test.each([
    [58, 'R1 R2 R3 R4 P7'],
    [59, 'R1 R2 R3 R4 G9'],
    [14, 'P6 B6 G6 Y6'],
    [12, 'P5 B5 G5 Y5 P7 B7 G7 Y7'],
    [13, 'P4 B4 G4 Y4 P8 B8 G8 Y8'],
  ])('follows for task %i if one seat holds %s, and not for one card fewer', (id, held) => {
    const dealt = (...hands) =>
      new Table({ game: 'deep-sea', mission: 3 }, { tasks: [id], hands: handsWith(...hands, '', '') });
    const again = dealt(held, '');
    expect([again.phase, again.state.news.map(({ id }) => id)]).toEqual(['deal', ['news-redeal-capture']]);
    for (const card of cards(held))
      expect(
        dealt(
          cards(held)
            .filter((other) => other !== card)
            .join(' '),
          card,
        ).state.news,
      ).toEqual([]);
  });
});
