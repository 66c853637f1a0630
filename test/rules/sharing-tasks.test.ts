import { describe, expect, test } from 'vitest';
import {
  barsCommander,
  difficultyOf,
  distressAsked,
  planFor,
  publicView,
  view,
} from '../../src/rules/index.ts';
import { cards, FOUR_HANDS, handsWith, Table } from './table.ts';

const sea = (mission, tasks, hands = FOUR_HANDS) =>
  new Table({ game: 'deep-sea', mission, players: hands.length }, { tasks, hands, terrain: undefined });
const shown = (table) => publicView(table.state).tasks.map(({ id }) => id);

describe('Planet Nine', () => {
  test('the draft goes round from the commander, with no passing, and the last task unasked', () => {
    const table = new Table(
      { mission: 4 },
      { tasks: cards('P1 B2 G3'), hands: [...FOUR_HANDS.slice(1), FOUR_HANDS[0]] },
    );
    expect(table.choices(3, 'pass')).toEqual([]);
    table.move(3, 'take', { task: 'G3' });
    expect(table.refusal(0, 'take', { task: 'G3' })).toBe('illegal-task-taken seat=3');
    expect([table.move(0, 'take', { task: 'P1' }).owners, table.phase]).toEqual([[0, 1, 3], 'ready']);
  });

  test('a swap of tokens in mission 23 is announced', () => {
    const table = new Table({ mission: 23 }, { tasks: cards('P1 P2 P3 P4 P5') }).move(0, 'move-token', {
      from: 'P1',
      to: 'P4',
    });
    expect(table.state.tasks.map(({ token }) => token)).toEqual(cards('4 2 3 1 5'));
    expect([table.news, table.phase]).toEqual([['news-tokens-swapped seat=0 from=P1 to=P4'], 'draft']);
  });

  test('a token in mission 40 moves only to a task without one', () => {
    const table = new Table({ mission: 40 }, { tasks: cards('P1 P2 P3 P4 P5 P6 P7 P8') });
    expect(new Set(table.choices(0, 'move-token', 'to'))).toEqual(new Set(cards('P4 P5 P6 P7 P8')));
    expect(table.move(0, 'move-token', { from: 'P2', to: 'P8' }).news).toEqual([
      'news-token-moved seat=0 from=P2 to=P8',
    ]);
    expect(table.state.tasks.map(({ token }) => token ?? '-').join('')).toBe('1-3----2');
  });

  test('a decision is made on face-down tasks, and never for the commander', () => {
    const table = new Table({ mission: 20 }, { tasks: cards('P1 P2') });
    expect(table.awaiting).toEqual([1, 2, 3]);
    expect(table.answer('yes', 'no', 'no').choices(0, 'name', 'target')).toEqual([1, 2, 3]);
    expect(shown(table)).toEqual([null, null]);
    expect([table.move(0, 'name', { target: 3 }).owners, shown(table)]).toEqual([[3, 3], cards('P1 P2')]);
  });

  test('a distribution turns up one task at a time, and keeps the shares even', () => {
    const table = new Table({ mission: 24 }, { tasks: cards('P1 P2 P3 P4 P5 P6') });
    expect(shown(table).filter(Boolean)).toEqual(['P1']);
    for (const target of [0, 0, 1, 1]) table.until('name').move(0, 'name', { target });
    expect(table.until('name').choices(0, 'name', 'target')).toEqual([2, 3]);
    expect([table.move(0, 'name', { target: 3 }).owners, table.phase]).toEqual([[0, 0, 1, 1, 3, 2], 'ready']);
  });

  test('mission 46 chooses the seat to the left of Pink 9', () => {
    expect(new Table({ mission: 46 }).news).toEqual(['news-located holder=0 card=P9 seat=1']);
  });

  test('in mission 50 everyone states a role, and two different seats get one', () => {
    const table = new Table({ mission: 50 }).answer('first', 'middle', 'last', 'last');
    expect(table.choices(0, 'name', 'target')).toEqual([0, 1, 2, 3]);
    expect(table.move(0, 'name', { target: 0 }).choices(0, 'name', 'target')).toEqual([1, 2, 3]);
  });

  describe('the hand-over', () => {
    const hands = handsWith('R4', '', '', '', '');
    const five = (mission) =>
      new Table({ mission, players: 5 }, { hands, tasks: cards('P1 P2 P3 P4 P5 P6') }).until('ready');

    test('is for five players from mission 25', () => {
      const has = (mission, players) => planFor({ game: 'planet-nine', mission, players }).handOver;
      expect([has(24, 5), has(25, 5), has(25, 4)]).toEqual([false, true, false]);
    });

    test('asks everyone for consent, and moves one task with its token', () => {
      const table = five(25).move(2, 'ready', { distress: 'no' }).move(0, 'offer', { task: 'P1', target: 4 });
      expect([table.awaiting, table.choices(1, 'offer')]).toEqual([[0, 1, 2, 3, 4], []]);
      expect(table.until('tricks').state.tasks[0]).toMatchObject({ owner: 4, token: '>' });
      expect(table.news).toEqual(['news-handed-over seat=0 card=P1 target=4']);
    });

    test('keeps a distress request, and asks those who have voted only to agree', () => {
      const table = five(27).vote('left', 'any', 'any', 'any');
      const owner = table.owners[0];
      table.move(owner, 'offer', { task: 'P1', target: 4 });
      expect(table.awaiting).toEqual([0, 1, 2, 3, 4].filter((seat) => seat !== owner));
      expect([table.choices(3, 'ready'), table.choices(3, 'agree').length]).toEqual([[], 1]);

      table.move(4, 'ready', { distress: 'any' });
      for (const seat of table.awaiting) table.move(seat, 'agree');
      expect([table.phase, table.state.distress, table.owners[0]]).toEqual(['distress', 'left', 4]);
    });

    test('leaves the votes as they were when it is stopped', () => {
      const table = five(25)
        .vote('right', 'any')
        .move(0, 'offer', { task: 'P1', target: 4 })
        .move(1, 'object');
      expect([table.awaiting, distressAsked(table.state)]).toEqual([[2, 3, 4], ['right']]);
    });

    test('is stopped by one objection', () => {
      expect(
        five(25).move(0, 'offer', { task: 'P1', target: 4 }).move(3, 'object').until('tricks').owners[0],
      ).toBe(0);
    });
  });
});

describe('Deep Sea', () => {
  test('a seat may pass only while enough seats follow it', () => {
    const table = sea(2, [16, 17]).move(0, 'pass').move(1, 'pass');
    expect(table.choices(2, 'pass')).toEqual([]);
    expect(sea(4, [16, 17, 18, 19]).choices(0, 'pass')).toEqual([]);
  });

  test('the captain cannot take a task measured against the captain', () => {
    expect(sea(3, [4, 16]).refusal(0, 'take', { task: 4 })).toBe('illegal-task-barred');
  });

  const forcedOnCaptain = (hands) => {
    const table = sea(7, [16, 17, 18, 19, 6], hands);
    for (const seat of [0, 1, 2, 3]) table.move(seat, 'take', { task: 16 + seat });
    return table;
  };

  test('one that is forced on the captain is replaced by one as hard', () => {
    const table = forcedOnCaptain().luck();
    const { id, owner } = table.state.tasks[4];
    expect([owner, barsCommander(id), difficultyOf(id, 4)]).toEqual([0, false, 3]);
    expect(table.news[0]).toMatch(/^news-replaced/);
  });

  test('a replacement that the deal makes hopeless brings a new deal', () => {
    const table = forcedOnCaptain(handsWith('R1 R2 R3 R4', '', '', '')).do({
      type: 'replace',
      task: 6,
      by: 51,
    });
    expect([table.phase, table.owners]).toEqual(['deal', [null, null, null, null, null]]);
    expect(shown(table.until('draft'))).toEqual([16, 17, 18, 19, 51]);
  });

  test.each([
    [51, 'R1 R2 R3 R4', true],
    [51, 'R2 R3 R4', false],
    [52, 'R1 R4', true],
    [52, 'R1 R2 R3', true],
    [52, 'R1 R2', false],
    [53, 'R2 R4', true],
    [53, 'R1 R2 R3', true],
    [53, 'R1 R4', false],
    [55, 'R2 R3 R4', true],
    [55, 'R1 R3 R4', false],
    [56, 'R1 R2 R3 R4', true],
    [56, 'R1 R2 R3', false],
  ])('task %i with %s in one hand is dealt again: %s', (task, trumps, again) => {
    const others = cards('R1 R2 R3 R4').filter((card) => !trumps.includes(card));
    const table = sea(3, [task], handsWith(trumps, others[0], others[1], ''));
    expect([table.phase, shown(table)]).toEqual([again ? 'deal' : 'draft', [task]]);
  });

  test('a prediction is made on taking the task, and a secret one stays so until the end', () => {
    const table = sea(5, [90, 91, 16]).move(0, 'take', { task: 90 });
    expect(table.choices(0, 'predict', 'tricks')).toHaveLength(11);
    table.move(0, 'predict', { task: 90, tricks: 2 }).move(1, 'take', { task: 91 });
    table.move(1, 'predict', { task: 91, tricks: 0 }).until('tricks');
    const predictions = ({ tasks }) => tasks.slice(0, 2).map(({ prediction }) => prediction);
    expect([predictions(view(table.state, 0)), predictions(view(table.state, 1))]).toEqual([
      [2, 'secret'],
      [2, 0],
    ]);
    expect(publicView(table.state).objectives[1].goal).toBeNull();
    expect(table.play('B1 B9 B3 B4').reason).toBe(
      'ending-lost trick=1 reason=(failed-too-many-tricks who=(who-seat seat=1) count=1 bound=none min=0 max=0)',
    );
    expect(predictions(publicView(table.state))).toEqual([2, 0]);
  });

  test('in mission 10 the tasks go to a willing seat at the cost of later sonar', () => {
    const asked = () => sea(10, [16, 17]).answer('no', 'yes', 'no');
    expect(asked().choices(0, 'name', 'target')).toEqual([0, 2]);
    const later = (target) =>
      asked().move(0, 'name', { target }).until('tricks').play('B1 B2 B3 B4').choices(1, 'radio');
    expect([later(0).length > 0, later(2).length > 0]).toEqual([true, false]);
  });

  test('the first volunteer takes all, or else the captain must', () => {
    expect(sea(14, [16, 17]).answer('no', 'yes').owners).toEqual([2, 2]);
    expect(sea(14, [16, 17]).answer('no', 'no', 'no').owners).toEqual([0, 0]);
  });

  test.each([10, 14])(
    'in mission %i a captain whom nobody relieves gets other tasks for those barred',
    (mission) => {
      const { tasks } = sea(mission, [4, 5]).answer('no', 'no', 'no').until('tricks').state;
      expect(tasks.map(({ id, owner }) => [owner, barsCommander(id)])).toEqual([
        [0, false],
        [0, false],
      ]);
      expect(tasks[0].id).not.toBe(tasks[1].id);
    },
  );

  test('two volunteers are made up from the captain and the seat to their right', () => {
    expect(sea(26, [16, 17]).answer('no', 'yes', 'no').state.volunteers).toEqual([2, 0]);
    expect(sea(26, [16, 17]).answer('no', 'no', 'no').state.volunteers).toEqual([0, 3]);
  });

  test('the last task that the captain could take is kept for them', () => {
    const table = sea(26, [4, 5, 16]).answer('yes', 'no', 'no');
    expect([table.choices(0, 'take', 'task'), table.choices(1, 'take', 'task')]).toEqual([[16], [4, 5]]);
  });

  test('free tasks are claimed and released until everyone agrees', () => {
    const table = sea(17, [16, 17])
      .move(2, 'take', { task: 16 })
      .move(2, 'take', { task: 17 })
      .move(0, 'agree');
    table.move(2, 'release', { task: 17 }).move(3, 'take', { task: 17 });
    expect(table.awaiting).toEqual([0, 1, 2, 3]);
    expect(table.until('ready').owners).toEqual([2, 3]);
  });

  test('the captain takes the hardest in mission 19, and none in mission 25', () => {
    expect(sea(19, [16, 20, 23]).owners).toEqual([null, 0, null]);
    expect(sea(25, [16, 17, 18, 19]).until('ready').owners).toEqual([1, 2, 3, 1]);
  });
});
