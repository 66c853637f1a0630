import { type Message, message } from '../../message.ts';
import type { Seat } from '../seats.ts';
import type { Goal, Role } from './goal.ts';
import { cardsNeeded, kindsOf, likeness, named, quantity, tricksNeeded, turnsNeeded } from './needs.ts';

type Who = Role | Seat;
type Of<Type> = Extract<Goal<Who>, { type: Type }>;

const wins = (who: Who, need: Message): Message => message('goal-wins', { who: named(who), need });

function describeTricks({ who, count, like = {} }: Of<'tricks'>): Message {
  if (who !== null) return wins(who, tricksNeeded(count, like));
  const { using, ...rest } = like;
  const single = count.max === undefined ? count.min === 1 : count.max <= 1;
  const args = { ...quantity(count), like: likeness(rest), single };
  return using
    ? message('goal-crew-tricks-using', { ...args, of: kindsOf(using) })
    : message('goal-crew-tricks', args);
}

function describeTurns(goal: Of<'turns'>): Message {
  const [who, need] = [named(goal.who), turnsNeeded(goal.wins)];
  const mustWin = goal.wins.length > 0;
  if (goal.loses === 'others')
    return mustWin ? message('goal-wins-only', { who, need }) : message('goal-no-trick', { who });
  if (goal.loses.length === 0) return wins(goal.who, need);
  const ban = { who, banned: turnsNeeded(goal.loses), count: goal.loses.length };
  return mustWin ? message('goal-wins-and-loses', { ...ban, need }) : message('goal-loses', ban);
}

function describeRun({ who, length }: Of<'run'>): Message {
  if (length.max === undefined) return wins(who, message('need-run', { count: length.min }));
  if (length.min > 0) return message('goal-longest-run', { who: named(who), ...quantity(length) });
  return message('goal-never-wins', {
    who: named(who),
    need: message('need-run', { count: length.max + 1 }),
  });
}

function clause(goal: Goal<Who>): Message {
  switch (goal.type) {
    case 'cards':
      return wins(goal.who, cardsNeeded(goal.of, goal.count));
    case 'sweep':
      return message('goal-sweep', { who: named(goal.who), of: kindsOf(goal.of) });
    case 'colours': {
      const [first, second] = goal.colours;
      return message(goal.relation === 'more' ? 'goal-more-of-colour' : 'goal-equal-colours', {
        who: named(goal.who),
        first,
        second,
      });
    }
    case 'tricks':
      return describeTricks(goal);
    case 'turns':
      return describeTurns(goal);
    case 'run':
      return describeRun(goal);
    case 'compare':
      return wins(
        goal.who,
        message('need-comparison', { relation: goal.relation, rival: named(goal.rival) }),
      );
    case 'never-lead':
      return goal.who === null
        ? message('goal-nobody-leads', { of: kindsOf(goal.of) })
        : message('goal-never-leads', { who: named(goal.who), of: kindsOf(goal.of) });
    case 'finale':
      return goal.who === null
        ? message('goal-last-card', { card: goal.card })
        : wins(goal.who, message('need-finale', { card: goal.card }));
    case 'trumps-win':
      return message(goal.rising ? 'goal-trumps-win-rising' : 'goal-trumps-win');
    case 'balance':
      return goal.of
        ? message('goal-balance-cards', { of: kindsOf(goal.of) })
        : message('goal-balance-tricks');
    case 'stay-ahead':
      return message('goal-stay-ahead');
    case 'order':
      return message('goal-order');
    case 'all':
    case 'any':
      return goal.goals
        .map(clause)
        .reduce((first, second) => message(`goal-${goal.type}`, { first, second }));
  }
}

function isAboutSeat(goal: Goal<Who>): boolean {
  if ('goals' in goal) return goal.goals.slice(0, 1).some(isAboutSeat);
  return 'who' in goal && typeof goal.who === 'number';
}

/** The goal as a sentence, without a full stop. */
export const describe = (goal: Goal<Role> | Goal): Message =>
  message('goal', { clause: clause(goal), named: isAboutSeat(goal) });

/** One sentence for each goal, except that a ban on winning cards joins the goal before it, if that is the same seat's. */
export function describeAll(goals: readonly Goal<Role>[]): Message[] {
  const sentences: Message[] = [];
  for (const [index, goal] of goals.entries()) {
    const previous = goals[index - 1];
    const banned = goal.type === 'tricks' && goal.count.max === 0 && goal.like?.using;
    const joined = banned && previous && 'who' in previous && previous.who === goal.who && sentences.pop();
    sentences.push(
      joined ? message('goal-and-never-using', { goal: joined, of: kindsOf(banned) }) : describe(goal),
    );
  }
  return sentences;
}
