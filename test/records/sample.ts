import { cards, FOUR_HANDS } from '../rules/table.ts';

/** Won by its eighth card. */
export const sample = {
  id: 'demo',
  game: 'planet-nine',
  mission: 3,
  hands: FOUR_HANDS,
  tasks: [
    { seat: 0, card: 'P2', token: '1' },
    { seat: 1, card: 'B3', token: '2' },
  ],
  plays: cards('P9 P2 P3 P4 B1 B9 B3 B4'),
};
