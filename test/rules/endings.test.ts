import { describe, expect, test } from 'vitest';
import { publicView } from '../../src/rules/index.ts';
import { debrief } from '../../src/solver/index.ts';
import { cards, Table } from './table.ts';

describe('a forbidden lead', () => {
  const started = (mission, tasks) => new Table({ game: 'deep-sea', mission }, { tasks }).until('tricks');

  test.each([60, 61])('loses task %i as it is played', (id) => {
    const { state } = started(3, [id]).play('P5');
    expect(state.ending).toMatchObject({
      outcome: 'lost',
      reason: { args: { trick: 1, reason: { id: 'failed-lead', args: { seat: 0, card: 'P5' } } } },
      failed: { objective: 0, task: 0 },
    });
    expect(publicView(state).objectives[0].status).toBe('failed');
    expect(debrief(state, { limitMs: 60_000 }).turningPoint).toMatchObject({ at: 0, played: 'P5' });
  });

  test('loses mission 12 in a later trick too', () => {
    const { ending } = started(12, []).play('B1 B9 B3 B4').play('P2').state;
    expect(ending.reason.args).toMatchObject({ trick: 2, reason: { id: 'failed-crew-lead' } });
  });

  test("is no lead by another seat, nor the owner's card later in a trick", () => {
    expect(started(3, [61]).play('B1 B9 B3 B4').play('P2 P3 P4 P1').state.ending).toBeNull();
  });
});

test('an ending names the task that was won out of order', () => {
  const table = new Table({ mission: 3 }, { tasks: cards('B1 P2') }).until('tricks').play('P1 P2 P3 P4');
  expect(table.state.ending.failed).toEqual({ objective: 1, task: 1 });
  const early = new Table({ mission: 3 }, { tasks: cards('P1 B3') }).until('tricks').play('B1 B9 B3 B4');
  expect(early.state.ending.failed).toEqual({ objective: 2, task: 1 });
});
