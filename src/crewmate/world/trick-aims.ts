import type { Range, TrickNumber, TrickPattern } from '../../rules/index.ts';
import { Aim, type AimTerms, UNLIMITED } from './aim.ts';
import { type GoalOf, setOf, soleCard } from './card-aims.ts';
import { bitCount, TRUMPS } from './card-set.ts';
import type { World } from './world.ts';

const MIDDLE_RANK = 5;

/** One condition of a trick pattern. */
interface Condition extends Omit<AimTerms, 'weigh'> {
  holds(world: World): boolean;
  /** Whether the cards still out could meet it. */
  isPossible?(world: World): boolean;
  detail?(world: World): number;
}

function usingCondition({ using, capturing }: TrickPattern): Condition {
  const [cards, others] = [setOf(using ?? { suits: ['P', 'B', 'G', 'Y', 'R'] }), setOf(capturing)];
  const captures = (world: World) => world.trick.shared(others) > Number(others.has(world.best));
  return {
    kind: capturing ? 'capturing' : 'using',
    cards,
    others,
    card: soleCard(others),
    holds: (world) => cards.has(world.best) && (!capturing || captures(world)),
    isPossible: ({ out }) => out.shared(cards) > 0 && (!capturing || out.shared(others) > 0),
    detail: (world) => Number(cards.has(world.best)) + 2 * Number(captures(world)),
  };
}

function onlyCondition({ only }: TrickPattern): Condition {
  const cards = setOf(only);
  const holds = (world: World) => world.trick.shared(cards) === world.size;
  const detail = (world: World) => (holds(world) ? 1 + world.seats - world.size : 0);
  return { kind: 'only', cards, holds, detail, isPossible: ({ out, seats }) => out.shared(cards) >= seats };
}

function sumCondition({ min, max = UNLIMITED }: Range): Condition {
  const hasTrump = (world: World) => world.trick.ranks(TRUMPS) !== 0;
  const helpful =
    max === UNLIMITED ? ([7, 8, 9] as const) : min === 0 ? ([1, 2, 3] as const) : ([5, 6] as const);
  return {
    kind: 'sum',
    cards: setOf({ ranks: helpful }),
    holds: (world) => !hasTrump(world) && world.sum >= min && world.sum <= max,
    // How far off the total would be if the rest played middling cards.
    detail(world) {
      const total = world.sum + MIDDLE_RANK * (world.seats - world.size);
      const miss = total < min ? total - min : Math.max(0, total - max);
      return hasTrump(world) ? 0 : Math.max(1, 5 + Math.sign(miss) * Math.ceil(Math.abs(miss) / 3));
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

export function tricksAim({ count: { min, max }, like = {} }: GoalOf<'tricks'>): Aim {
  const conditions = conditionsOf(like);
  const [chief] = conditions;
  const weigh: Aim['weigh'] = (world, aim, winner) => {
    let fits = aim.isFor(winner);
    let possible = true;
    for (const condition of conditions) {
      fits &&= condition.holds(world);
      possible &&= condition.isPossible?.(world) ?? true;
    }
    aim.detail = chief?.detail?.(world) ?? aim.min - aim.count;
    return aim.settle(aim.count + Number(fits), possible ? world.later : 0);
  };
  const kind = chief && max === 0 ? 'not-using' : (chief?.kind ?? 'tricks');
  return new Aim({ ...chief, kind, min, max, weigh });
}

/** One aim for the tricks that the seat must win, and one for those that it must not. */
export function turnsAims({ wins, loses }: GoalOf<'turns'>, length: number): Aim[] {
  const bitsOf = (turns: readonly TrickNumber[]) =>
    turns.reduce<number>((bits, turn) => bits | (1 << ((turn === 'last' ? length : turn) - 1)), 0);
  const counting =
    (turns: number): Aim['weigh'] =>
    (world, aim, winner) => {
      const coming = turns >> world.played;
      aim.detail = coming & 0b111;
      return aim.settle(aim.count + (winner === aim.owner ? coming & 1 : 0), bitCount(coming >> 1));
    };
  const toWin = bitsOf(wins);
  const toLose = loses === 'others' ? ((1 << length) - 1) & ~toWin : bitsOf(loses);
  return [
    ...(toWin ? [new Aim({ kind: 'win-turns', min: bitCount(toWin), weigh: counting(toWin) })] : []),
    ...(toLose ? [new Aim({ kind: 'lose-turns', max: 0, weigh: counting(toLose) })] : []),
  ];
}

/** Counts the seat's longest run. */
export function runAim({ length: { min, max } }: GoalOf<'run'>): Aim {
  const weigh: Aim['weigh'] = (world, aim, winner) => {
    const run = winner === aim.owner ? winner.run + 1 : 0;
    const longest = Math.max(aim.count, run);
    aim.detail = min > 0 ? min - (aim.owner?.run ?? 0) : (aim.owner?.run ?? 0);
    return aim.settle(longest, Math.max(0, run + world.later - longest));
  };
  return new Aim({ kind: min > 0 ? 'run' : 'no-run', min, max, weigh });
}
