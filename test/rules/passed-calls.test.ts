import { describe, expect, test } from 'vitest';
import { view } from '../../src/rules/index.ts';
import { cards, Table } from './table.ts';

describe('an armed card that is not shown', () => {
  const send = (table, sent) =>
    cards(sent).reduce((next, card, seat) => next.move(seat, 'send', { card }), table);

  test.each([1, 19])('is told from one that stopped being highest, in mission %i', (mission) => {
    const table = new Table({ mission })
      .until('ready')
      .move(0, 'radio', { card: 'P9' })
      .move(1, 'radio', { card: 'P6' });
    send(table.vote('left', 'any', 'any', 'any'), 'P9 B2 B3 B4');
    expect(view(table.state, 0)).toMatchObject({ armed: [], unshown: [{ card: 'P9' }], passedCalls: ['P9'] });
    expect(view(table.state, 1).passedCalls).toEqual([]);
    expect(view(table.state, 1).unshown).toEqual(mission === 1 ? [{ seat: 1, card: 'P6' }] : []);
  });

  test("is told as passed after mission 12's draw", () => {
    const table = new Table({ mission: 12 }, { tasks: cards('Y1 Y2 Y3 Y4') })
      .until('tricks')
      .play('B1')
      .move(0, 'radio', { card: 'P9' });
    table.play('B2 B3 B4').do({ type: 'draw', cards: cards('P9 G2 G3 G4') });
    expect(view(table.state, 0).passedCalls).toEqual(['P9']);
  });
});
