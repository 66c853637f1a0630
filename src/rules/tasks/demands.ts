import { type Card, type Colour, DECK } from '../cards.ts';
import { lengthOf } from '../goals/facts.ts';
import { type Cards, type Goal, includes, type Role, type TrickPattern } from '../goals/goal.ts';
import { ANY_SCHEDULE, type Schedules, withCount, withRuns, withTurns } from './schedules.ts';
import { taskGoal } from './tasks.ts';

type Of<Type> = Extract<Goal<Role>, { type: Type }>;

/** The seat wins between `min` and `max` of these cards. */
export interface Quota {
  readonly pool: readonly Card[];
  readonly min: number;
  readonly max: number;
}

/** What one seat's tasks ask of it, sorted by kind so that they can be held against each other. */
export interface Demands {
  readonly schedules: Schedules;
  readonly quotas: readonly Quota[];
  /** One quota of each list must hold. */
  readonly choices: readonly (readonly Quota[])[];
  readonly patterns: readonly TrickPattern[];
  readonly colours: readonly Of<'colours'>[];
  readonly comparisons: readonly Of<'compare'>[];
}

export const NO_DEMANDS: Demands = {
  schedules: ANY_SCHEDULE,
  quotas: [],
  choices: [],
  patterns: [],
  colours: [],
  comparisons: [],
};

export const together = (a: Demands, b: Demands): Demands => ({
  schedules: a.schedules & b.schedules,
  quotas: [...a.quotas, ...b.quotas],
  choices: [...a.choices, ...b.choices],
  patterns: [...a.patterns, ...b.patterns],
  colours: [...a.colours, ...b.colours],
  comparisons: [...a.comparisons, ...b.comparisons],
});

export const quota = (of: Cards, min: number, max = Infinity): Quota => ({
  pool: DECK.filter((card) => includes(of, card)),
  min,
  max,
});

const oneOfEach = (colours: readonly Colour[]): Quota[] =>
  colours.map((colour) => quota({ suits: [colour] }, 1));

/** The cards that winning such a trick brings. */
function spoils({ using, capturing, only, matching }: TrickPattern, seats: number): Quota[] {
  const kinds = [using, capturing].flatMap((of) => (of ? quota(of, 1) : []));
  const [first, second] = kinds;
  const alike = first && second && first.pool[0] === second.pool[0] ? [{ ...first, min: 2 }] : kinds;
  return [...alike, ...(only ? [quota(only, seats)] : []), ...oneOfEach(matching ?? [])];
}

function asked(goal: Goal<Role>, seats: number): Partial<Demands> {
  const length = lengthOf({ seats, deck: DECK });
  switch (goal.type) {
    case 'cards':
      return { quotas: [quota(goal.of, goal.count.min, goal.count.max)] };
    case 'colours':
      return { colours: [goal], quotas: oneOfEach(goal.colours.slice(0, goal.relation === 'more' ? 1 : 2)) };
    case 'tricks':
      if (!goal.like) return { schedules: withCount(goal.count, length) };
      return {
        schedules: withCount({ min: 1 }, length),
        patterns: [goal.like],
        quotas: spoils(goal.like, seats),
      };
    case 'turns':
      return { schedules: withTurns(goal, length) };
    case 'run':
      return { schedules: withRuns(goal.length, length) };
    case 'compare':
      return { comparisons: [goal] };
    case 'finale':
      return {
        schedules: withTurns({ wins: ['last'], loses: [] }, length),
        quotas: [quota({ cards: [goal.card] }, 1)],
      };
    case 'all':
      return goal.goals.map((part) => demandsOf(part, seats)).reduce(together);
    case 'any':
      return { choices: [goal.goals.flatMap((part) => demandsOf(part, seats).quotas)] };
    default:
      return {};
  }
}

/** Whatever meets the task's goal meets these. The reverse need not hold. */
export const demandsOf = (goal: Goal<Role>, seats: number): Demands => ({
  ...NO_DEMANDS,
  ...asked(goal, seats),
});

const known = new Map<string, Demands>();

export function demandsOfTask(id: number, seats: number): Demands {
  const key = `${id}/${seats}`;
  const demands = known.get(key) ?? demandsOf(taskGoal(id, seats), seats);
  known.set(key, demands);
  return demands;
}
