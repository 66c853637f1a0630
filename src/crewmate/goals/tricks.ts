import type { Range, TrickNumber, TrickPattern } from '../../rules/index.ts';
import { bitCount, TRUMPS } from '../world/card-set.ts';
import { CompiledGoal, type GoalOf, type GoalSpec, type Judge } from '../world/compiled-goal.ts';
import { UNLIMITED } from '../world/player.ts';
import type { Position } from '../world/position.ts';
import { setOf, soleCard } from './cards.ts';

const MIDDLE_RANK = 5;

/** One condition of a trick pattern. */
interface Condition extends Omit<GoalSpec, 'judge'> {
  holds(position: Position): boolean;
  /** Whether the cards still out could meet it. */
  isPossible?(position: Position): boolean;
  detail?(position: Position): number;
}

function usingCondition({ using, capturing }: TrickPattern): Condition {
  const [cards, others] = [setOf(using ?? { suits: ['P', 'B', 'G', 'Y', 'R'] }), setOf(capturing)];
  const captures = (position: Position) => position.trick.shared(others) > Number(others.has(position.best));
  return {
    kind: capturing ? 'capturing' : 'using',
    cards,
    others,
    card: soleCard(others),
    holds: (position) => cards.has(position.best) && (!capturing || captures(position)),
    isPossible: ({ out }) => out.shared(cards) > 0 && (!capturing || out.shared(others) > 0),
    detail: (position) => Number(cards.has(position.best)) + 2 * Number(captures(position)),
  };
}

function onlyCondition({ only }: TrickPattern): Condition {
  const cards = setOf(only);
  const holds = (position: Position) => position.trick.shared(cards) === position.size;
  const detail = (position: Position) => (holds(position) ? 1 + position.seats - position.size : 0);
  return { kind: 'only', cards, holds, detail, isPossible: ({ out, seats }) => out.shared(cards) >= seats };
}

function sumCondition({ min, max = UNLIMITED }: Range): Condition {
  const hasTrump = (position: Position) => position.trick.ranks(TRUMPS) !== 0;
  const helpful =
    max === UNLIMITED ? ([7, 8, 9] as const) : min === 0 ? ([1, 2, 3] as const) : ([5, 6] as const);
  return {
    kind: 'sum',
    cards: setOf({ ranks: helpful }),
    holds: (position) => !hasTrump(position) && position.sum >= min && position.sum <= max,
    // How far off the total would be if the rest played middling cards.
    detail(position) {
      const total = position.sum + MIDDLE_RANK * (position.seats - position.size);
      const miss = total < min ? total - min : Math.max(0, total - max);
      return hasTrump(position) ? 0 : Math.max(1, 5 + Math.sign(miss) * Math.ceil(Math.abs(miss) / 3));
    },
  };
}

function matchingCondition([first, second]: NonNullable<TrickPattern['matching']>): Condition {
  const [cards, others] = [setOf({ suits: [first] }), setOf({ suits: [second] })];
  return {
    kind: 'matching',
    cards,
    others,
    holds: ({ trick }) => trick.shared(cards) > 0 && trick.shared(cards) === trick.shared(others),
    isPossible: ({ out }) => out.shared(cards) > 0 && out.shared(others) > 0,
    detail: ({ trick }) => 3 * Math.min(2, trick.shared(cards)) + Math.min(2, trick.shared(others)),
  };
}

function conditionsOf(like: TrickPattern): Condition[] {
  return [
    (like.using || like.capturing) && usingCondition(like),
    like.only && onlyCondition(like),
    like.sum && sumCondition(like.sum),
    like.matching && matchingCondition(like.matching),
  ].filter((condition) => condition !== undefined);
}

export function compileTricks({ count: { min, max }, like = {} }: GoalOf<'tricks'>): CompiledGoal {
  const conditions = conditionsOf(like);
  const [chief] = conditions;
  const judge: Judge = (position, goal, winner) => {
    let fits = goal.isFor(winner);
    let possible = true;
    for (const condition of conditions) {
      fits &&= condition.holds(position);
      possible &&= condition.isPossible?.(position) ?? true;
    }
    goal.detail = chief?.detail?.(position) ?? goal.min - goal.count;
    return goal.settle(goal.count + Number(fits), possible ? position.later : 0);
  };
  const kind = chief && max === 0 ? 'not-using' : (chief?.kind ?? 'tricks');
  return new CompiledGoal({ ...chief, kind, min, max, perTrick: 1, judge });
}

/** One goal for the tricks that the seat must win, and one for those that it must not. */
export function compileTurns({ wins, loses }: GoalOf<'turns'>, length: number): CompiledGoal[] {
  const bitsOf = (turns: readonly TrickNumber[]) =>
    turns.reduce<number>((bits, turn) => bits | (1 << ((turn === 'last' ? length : turn) - 1)), 0);
  const counting =
    (turns: number): Judge =>
    (position, goal, winner) => {
      const coming = turns >> position.played;
      goal.detail = coming & 0b111;
      return goal.settle(goal.count + (winner === goal.owner ? coming & 1 : 0), bitCount(coming >> 1));
    };
  const toWin = bitsOf(wins);
  const toLose = loses === 'others' ? ((1 << length) - 1) & ~toWin : bitsOf(loses);
  return [
    ...(toWin
      ? [new CompiledGoal({ kind: 'win-turns', min: bitCount(toWin), perTrick: 1, judge: counting(toWin) })]
      : []),
    ...(toLose ? [new CompiledGoal({ kind: 'lose-turns', max: 0, judge: counting(toLose) })] : []),
  ];
}

/** Counts the seat's longest run. */
export function compileRun({ length: { min, max } }: GoalOf<'run'>): CompiledGoal {
  const judge: Judge = (position, goal, winner) => {
    const run = winner === goal.owner ? winner.run + 1 : 0;
    const longest = Math.max(goal.count, run);
    goal.detail = min > 0 ? min - (goal.owner?.run ?? 0) : (goal.owner?.run ?? 0);
    return goal.settle(longest, Math.max(0, run + position.later - longest));
  };
  return new CompiledGoal({ kind: min > 0 ? 'run' : 'no-run', min, max, perTrick: 1, judge });
}
