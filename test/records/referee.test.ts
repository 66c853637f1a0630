import { describe, expect, test } from 'vitest';
import { referee } from '../../src/library/records.ts';
import {
  parseRecord,
  RecordError,
  replay,
  seatInRecord,
  stateAtDraft,
  toRecord,
} from '../../src/records/index.ts';
import { awaiting, handOf, pick, seeded, stepOf } from '../../src/rules/index.ts';
import { cards, FOUR_HANDS, handsWith, Table } from '../rules/table.ts';
import { applied, everyAttempt, randomAction } from '../support/random-play.ts';
import { sample } from './sample.ts';

const ruled = (change) => referee(parseRecord({ ...sample, ...change }));

describe('the referee', () => {
  test.each([
    ['P9 P2 P3 P4 B1 B9 B3 B4 P9 P9', 'won', 8, 'Won in trick 2: every task is complete.'],
    ['P1 P2 P3 P4 B4', 'lost', 4, "Lost in trick 1: seat 3 won Pink 2, which was seat 0's task."],
    ['P9 P2', 'open', 2, 'Still open after 2 cards: seat 2 plays next.'],
    ['P9 B2 P3', 'illegal', 2, 'Seat 1 must follow suit with a pink, and cannot play Blue 2.'],
    ['P2', 'illegal', 1, 'Seat 0 does not hold Pink 2.'],
  ])('calls %s %s', (plays, outcome, at, reason) => {
    expect(ruled({ plays: cards(plays) })).toEqual({ outcome, at, reason });
  });

  test("holds calls to the mission's radio rules", () => {
    const call = (card, mark) => [{ seat: 1, card, mark, beforeTrick: 2 }];
    expect(ruled({ calls: call('P6', 'only') }).outcome).toBe('won');
    expect(ruled({ calls: call('P6', 'highest') })).toMatchObject({ outcome: 'illegal', at: 4 });
    expect(ruled({ calls: call('B6') }).reason).toMatch(/^Seat 1 cannot show Blue 6 before trick 2/);
    expect(ruled({ calls: call('P6'), mission: 19 }).reason).toMatch(/the radio does not work yet/);
  });

  test("makes mission 12's draws, and then waits for nobody but the leader", () => {
    const record = { mission: 12, plays: cards('P9 P2 P3 P4'), draws: cards('R4 B2 G9 Y9') };
    const { state } = replay(parseRecord({ ...sample, ...record }));
    expect([awaiting(state), handOf(state, 0).at(-1)]).toEqual([[0], 'Y9']);
    expect(() => ruled({ mission: 12 })).toThrow('mission 12 needs draws after trick 1');
    expect(() => ruled({ ...record, draws: cards('P9 B2 G9 Y9') })).toThrow(
      'draws[0] is P9, which seat 0 does not hold',
    );
  });
});

describe('a record', () => {
  const sea = (...tasks) => ({ game: 'deep-sea', mission: undefined, tasks });
  const [first, ...rest] = FOUR_HANDS;

  test.each([
    [{ game: 'chess' }, 'game must be one of planet-nine, deep-sea, academy, not "chess"'],
    [{ hands: undefined }, 'hands is missing'],
    [{ plays: ['P9', 'R5'] }, 'plays[1] must be a card'],
    [{ version: 2 }, 'the only version that this release reads'],
    [{ mission: 51 }, 'Planet Nine has no mission 51'],
    [{ hands: [first, rest.flat()] }, 'hands must list 3 to 5 seats'],
    [{ hands: [[...first.slice(1), 'P2'], ...rest] }, 'P2 is dealt twice'],
    [{ hands: [first.slice(1), ...rest] }, 'no hand holds P1'],
    [{ hands: [first.slice(1), [...rest[0], 'P1'], ...rest.slice(1)] }, 'not an even deal'],
    [{ tasks: [{ seat: 4, card: 'P1' }] }, 'there is no seat 4'],
    [{ tasks: [{ card: 'P1' }] }, 'tasks[0] has no seat'],
    [{ tasks: [{ seat: 0, card: 'R1' }] }, 'a task is a colour card'],
    [
      {
        tasks: [
          { seat: 0, card: 'P1' },
          { seat: 1, card: 'P1' },
        ],
      },
      'task P1 is listed twice',
    ],
    [{ mission: 50 }, 'mission 50 needs roles.first and roles.last'],
    [{ challenge: true }, 'the challenge is for three players'],
    [{ hands: handsWith('', 'R4', ''), dummy: 2 }, 'the dummy must sit just before the holder of R4'],
    [sea({ seat: 0, task: 97 }), 'tasks[0].task must be a task from 1 to 96, not 97'],
    [sea({ seat: 0, task: 90 }), 'needs a prediction'],
    [{ ...sea({ seat: 0, card: 'B3' }), game: 'academy' }, 'needs a level'],
    [{ ...sea({ seat: 0, task: 24 }), game: 'academy' }, 'which the Academy does not use'],
  ])('with %j is refused: %s', (change, cause) => {
    expect(() => ruled(change)).toThrow(RecordError);
    expect(() => ruled(change)).toThrow(cause);
  });

  test('reads the same as people type it', () => {
    const tasks = [
      { seat: '0', card: ' p2', token: 1 },
      { seat: 1, card: 'b3', token: '2', level: null },
    ];
    const typed = { ...sample, game: 'Planet-Nine', mission: '3', tasks, roles: null, note: 'unknown' };
    expect(parseRecord(typed)).toEqual(parseRecord(sample));
  });

  test.each([
    { tasks: [{ card: 'P1' }, { seat: 3, card: 'P2' }, { card: 'P3' }] },
    { mission: 50, tasks: [] },
    sea({ task: 91 }, { task: 4 }),
  ])('left undrafted as %j is drafted from its own deal', (change) => {
    const record = parseRecord({ ...sample, plays: [], ...change }, { undrafted: true });
    const random = seeded(1);
    let state = stateAtDraft(record);
    while (stepOf(state).phase !== 'tricks') state = applied(state, randomAction(state, random));
    expect(parseRecord(toRecord(state))).toMatchObject({ hands: record.hands, tasks: record.tasks });
  });
});

describe('an exported attempt', () => {
  const stored = (state) => parseRecord(JSON.parse(JSON.stringify(toRecord(state))));

  test.each([2, 3, 4, 5])(
    'of %i players replays to the same position and ending, in every mission',
    (players) => {
      const random = seeded(players);
      for (const states of everyAttempt(players, random)) {
        const running = states.filter((state) => stepOf(state).phase === 'tricks');
        for (const state of [pick(running, random), states.at(-1)]) {
          const record = stored(state);
          const again = replay(record);
          expect([again.refusal, again.at, again.state.ending?.outcome]).toEqual([
            null,
            record.plays.length,
            state.ending?.outcome,
          ]);
          expect(state.order.map((seat) => handOf(again.state, seatInRecord(state, seat)))).toEqual(
            state.order.map((seat) => handOf(state, seat)),
          );
          expect(stored(again.state)).toEqual(record);
        }
      }
    },
  );

  test('that was given up is lost, and one that never reached a lead has no record', () => {
    const table = new Table({ mission: 2 });
    expect(toRecord(table.state)).toBeNull();
    table.until('tricks').play('P1').do({ type: 'give-up' });
    expect(referee(stored(table.state))).toEqual({
      outcome: 'lost',
      at: 1,
      reason: 'Lost: the crew gave up this attempt.',
    });
  });
});
