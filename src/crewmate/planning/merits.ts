import {
  type Answer,
  barsCommander,
  type Direction,
  type DistressVote,
  isTrump,
  type Move,
  type Question,
  type Seat,
  type SeatView,
  type TaskId,
} from '../../rules/index.ts';
import type { Prospects, Supposition } from '../search/prospects.ts';
import {
  appointing,
  attempting,
  owning,
  type Post,
  passing,
  predicting,
  swappingTokens,
} from './suppositions.ts';

// Merits are changes in the log-odds of winning.

/** What a partner's yes is worth, and a no costs. */
const WORD = 0.4;
/** What each level adds to an Academy task, since hard ones are best done early. */
const LEVEL = 0.05;
/** What a change of tokens must be worth; and a distress signal, which counts as an attempt. */
const TOKEN_PRICE = 0.05;
const DISTRESS_PRICE = 0.3;

/** The answers that put a seat forward for a post. */
const WILLING: Readonly<Record<Post, readonly Answer[]>> = {
  chosen: ['yes', 'good'],
  first: ['first'],
  last: ['last'],
  'all-tasks': ['yes'],
  'next-task': ['yes'],
};

const POSTS: Readonly<Record<Question, readonly Post[]>> = {
  health: ['chosen'],
  duty: ['chosen'],
  role: ['first', 'last'],
  'all-tasks': ['all-tasks'],
  'next-task': ['next-task'],
};

/** By how much the crew is better off with this seat than with the average of the rest. */
function edge(
  prospects: Prospects,
  seat: Seat,
  seats: readonly Seat[],
  suppose: (seat: Seat) => Supposition,
): number {
  const others = seats.filter((other) => other !== seat).map((other) => prospects.of(suppose(other)));
  if (others.length === 0) return Number.MAX_VALUE;
  return prospects.of(suppose(seat)) - others.reduce((sum, other) => sum + other) / others.length;
}

function possibleOwners({ order, roles, volunteers }: SeatView, id: TaskId): Seat[] {
  const seats = volunteers.length > 0 ? volunteers : order;
  return seats.filter((seat) => seat !== roles.commander || !barsCommander(id));
}

function answerMerit({ now, seat, order }: SeatView, prospects: Prospects, answer: Answer): number {
  const posts = POSTS[now.phase === 'poll' ? now.question : 'all-tasks'];
  const post = posts.find((one) => WILLING[one].includes(answer));
  return post ? edge(prospects, seat, order, (other) => appointing(post, other)) : 0;
}

function nameMerit({ now, answers, seat }: SeatView, prospects: Prospects, target: Seat): number {
  if (now.phase !== 'name') return 0;
  const prospect = prospects.of(appointing(now.to, target));
  const said = answers.find((row) => row.seat === target && row.step === answers.at(-1)?.step);
  if (!said || target === seat) return prospect;
  return prospect + (WILLING[now.to].includes(said.answer) ? WORD : -WORD);
}

function announceMerit(view: SeatView, prospects: Prospects, level: number): number {
  const id = view.held.find((task) => task.level === level)?.id;
  if (id === undefined) return 0;
  const suppose = (owner: Seat) => attempting({ id, level, owner });
  return LEVEL * level + edge(prospects, view.seat, possibleOwners(view, id), suppose);
}

function directionMerit(view: SeatView, prospects: Prospects, direction: Direction): number {
  const cards = view.hand.filter((card) => !isTrump(card));
  return Math.max(...cards.map((card) => prospects.gain(passing(view, direction, view.seat, card))));
}

function voteMerit(view: SeatView, prospects: Prospects, vote: DistressVote): number {
  if (vote === 'left' || vote === 'right') return directionMerit(view, prospects, vote) - DISTRESS_PRICE;
  return vote === 'any' ? 0 : -1;
}

/** How good a move before the first lead is for the crew. Declining, where a seat may, is worth 0. */
export function meritOf(view: SeatView, prospects: Prospects, move: Move): number {
  switch (move.type) {
    case 'answer':
      return answerMerit(view, prospects, move.answer);
    case 'name':
      return nameMerit(view, prospects, move.target);
    case 'take':
      return edge(prospects, move.seat, possibleOwners(view, move.task), (owner) => owning(move.task, owner));
    case 'announce':
      return announceMerit(view, prospects, move.level);
    case 'move-token':
      return prospects.gain(swappingTokens(move.from, move.to)) - TOKEN_PRICE;
    case 'predict':
      return prospects.of(predicting(move.task, move.tricks));
    case 'ready':
      return voteMerit(view, prospects, move.distress);
    case 'steer':
      return directionMerit(view, prospects, move.direction);
    case 'send':
      return prospects.of(passing(view, view.distress ?? 'left', move.seat, move.card));
    default:
      return 0;
  }
}
