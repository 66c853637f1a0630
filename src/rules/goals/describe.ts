import { capitalised, listed, type Phrase } from '../phrase.ts';
import type { Seat } from '../seats.ts';
import type { Goal, Role } from './goal.ts';
import {
  blank,
  isSingular,
  likeness,
  MORE_OR_FEWER,
  numbered,
  oneOf,
  pluralOf,
  RIVALS,
  someCards,
  someTricks,
  someTurns,
  suitWord,
  tricksLike,
} from './wording.ts';

type Who = Role | Seat;
type Of<Type> = Extract<Goal<Who>, { type: Type }>;

const ROLES: Record<Role, Phrase> = {
  owner: 'the owner',
  commander: 'the {commander}',
  chosen: 'the chosen seat',
  first: 'one seat',
  last: 'another seat',
};

const name = (who: Who): Phrase => (typeof who === 'number' ? blank(who) : ROLES[who]);

function tricks({ who, count, like = {} }: Of<'tricks'>): Phrase {
  if (who !== null) return `${name(who)} wins ${tricksLike(count, like)}`;
  const { using, ...rest } = like;
  const winner = using ? ` by ${oneOf(using)}` : '';
  return `${someTricks(count)}${likeness(rest)} ${isSingular(count) ? 'is' : 'are'} won${winner}`;
}

function turns({ wins, loses }: Of<'turns'>): Phrase {
  if (loses === 'others') return wins.length > 0 ? `wins ${someTurns(wins)} and no other` : 'wins no trick';
  const avoids = `${loses.length > 1 ? 'wins none of' : 'does not win'} ${someTurns(loses)}`;
  return listed([
    ...(wins.length > 0 ? [`wins ${someTurns(wins)}`] : []),
    ...(loses.length > 0 ? [avoids] : []),
  ]);
}

function run({ length }: Of<'run'>): Phrase {
  if (length.max === undefined) return `wins ${numbered(length.min, 'trick')} in a row`;
  if (length.min === 0) return `never wins ${numbered(length.max + 1, 'trick')} in a row`;
  return `has a longest run of ${someTricks(length)}`;
}

function clause(goal: Goal<Who>): Phrase {
  switch (goal.type) {
    case 'cards':
      return `${name(goal.who)} wins ${someCards(goal.of, goal.count)}`;
    case 'sweep':
      return `${name(goal.who)} wins all the ${pluralOf(goal.of)} that are played`;
    case 'colours': {
      const [first, second] = goal.colours.map(suitWord);
      return goal.relation === 'more'
        ? `${name(goal.who)} wins more ${first}s than ${second}s`
        : `${name(goal.who)} wins equally many ${first}s and ${second}s, at least one of each`;
    }
    case 'tricks':
      return tricks(goal);
    case 'turns':
      return `${name(goal.who)} ${turns(goal)}`;
    case 'run':
      return `${name(goal.who)} ${run(goal)}`;
    case 'compare': {
      const rival =
        goal.rival === 'each' || goal.rival === 'together' ? RIVALS[goal.rival] : name(goal.rival);
      return `${name(goal.who)} wins ${MORE_OR_FEWER[goal.relation]} ${rival}`;
    }
    case 'never-lead':
      return goal.who === null
        ? `no trick is led with ${oneOf(goal.of)}`
        : `${name(goal.who)} never leads ${oneOf(goal.of)}`;
    case 'finale':
      return goal.who === null
        ? `${blank(goal.card)} is the last card of the last trick`
        : `${name(goal.who)} wins ${blank(goal.card)} in the last trick`;
    case 'trumps-win':
      return `each {trump} wins a trick${goal.rising ? ', from the lowest up' : ''}`;
    case 'balance':
      return `no seat ever has two more ${goal.of ? pluralOf(goal.of) : 'tricks'} than another`;
    case 'stay-ahead':
      return "the first trick's winner always has more tricks than any other seat";
    case 'order':
      return 'the tasks are completed in the order of their tokens';
    case 'all':
      return goal.goals.map(clause).join(', and ');
    case 'any':
      return goal.goals.map(clause).join(', or ');
  }
}

/** The goal as a sentence, without a full stop. */
export const describe = (goal: Goal<Role> | Goal): Phrase => capitalised(clause(goal));

/** One sentence for each goal, except that a ban on winning cards joins the goal before it, if that is the same seat's. */
export function describeAll(goals: readonly Goal<Role>[]): Phrase[] {
  const sentences: Phrase[] = [];
  for (const [index, goal] of goals.entries()) {
    const previous = goals[index - 1];
    const banned = goal.type === 'tricks' && goal.count.max === 0 && goal.like?.using;
    const joins = banned && previous && 'who' in previous && previous.who === goal.who;
    sentences.push(joins ? `${sentences.pop()}, and never wins using ${oneOf(banned)}` : describe(goal));
  }
  return sentences;
}
