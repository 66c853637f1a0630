import { type Message, message } from '../message.ts';
import {
  hasRadio,
  isPlayed,
  leftOf,
  type PublicView,
  rightOf,
  rowsOf,
  type Seat,
  type Trick,
  trickNumber,
  tricksWon,
  winnerOf,
} from '../rules/index.ts';
import type { RadioToken, SeatPresentation } from './table-types.ts';
import { seatNameOf, type Words } from './wording.ts';

export const isDealt = (view: PublicView): boolean => view.dealt.length > 0;

export const isPlaying = (view: PublicView): boolean => view.plan.steps[view.step]?.phase === 'tricks';

function answerAt(view: PublicView, seat: Seat, step: number): Message | null {
  const row = rowsOf(view.answers, seat).find((answer) => answer.step === step);
  return row ? message('table-said-answer', { answer: row.answer }) : null;
}

function voteOf(view: PublicView, seat: Seat): Message | null {
  const vote = rowsOf(view.votes, seat).at(-1)?.distress;
  if (vote === 'left' || vote === 'right') return message('table-said-distress', { direction: vote });
  return vote ? message(vote === 'no' ? 'table-said-no-distress' : 'table-said-ready') : null;
}

function saidBy(view: PublicView, seat: Seat): Message | null {
  switch (view.now.phase) {
    case 'poll':
    case 'volunteer':
      return answerAt(view, seat, view.step);
    case 'name': {
      const poll = view.plan.steps.findLastIndex(({ phase }, step) => phase === 'poll' && step < view.step);
      return answerAt(view, seat, poll);
    }
    case 'announce': {
      const level = rowsOf(view.announced, seat).at(-1)?.level;
      if (level === undefined) return null;
      return level === null ? message('table-said-pass') : message('table-said-level', { level });
    }
    case 'claim':
      return view.agreed.includes(seat) ? message('table-said-agreed') : null;
    case 'ready':
    case 'steer':
      return voteOf(view, seat);
    case 'distress': {
      const neighbour = view.distress === 'left' ? leftOf : rightOf;
      return message('table-passes-to', { seat: neighbour(view.order, seat) });
    }
    default:
      return null;
  }
}

function roleOf({ roles, radio }: PublicView, seat: Seat): Message | null {
  const role = (['first', 'last', 'chosen'] as const).find((one) => roles[one] === seat);
  if (!role) return null;
  return message('table-role', { role: radio.silence ? 'silent' : role });
}

function radioOf(view: PublicView, seat: Seat): RadioToken | null {
  if (view.radio.shared !== undefined) return null;
  if (rowsOf(view.calls, seat).length > 0) return 'used';
  if (!hasRadio(view, seat)) return 'none';
  return trickNumber(view) < view.radio.from ? 'later' : 'ready';
}

/** `levels` are those that the seat has left in a training. */
export function presentSeat(
  view: PublicView,
  seat: Seat,
  { trick, levels }: { trick: Trick; levels: readonly number[] },
  words: Words,
): SeatPresentation {
  const { text } = words;
  const tricks = isPlaying(view) ? tricksWon(view, seat) : null;
  const [said, role] = [saidBy(view, seat), roleOf(view, seat)];
  return {
    isCommander: isDealt(view) && seat === view.roles.commander,
    isDummy: seat === view.dummy,
    isAwaited: view.awaiting.includes(seat),
    role: role && text(role),
    said: said && text(said),
    card: rowsOf(trick, seat)[0]?.card ?? null,
    led: trick[0]?.seat === seat,
    isWinning: trick.length > 0 && winnerOf(trick) === seat,
    tricks,
    tricksText: tricks === null ? null : text('table-tricks-won', { tricks }),
    radio: radioOf(view, seat),
    calls: rowsOf(view.calls, seat)
      .filter(({ card }) => !isPlayed(view, card))
      .map(({ card, mark }) => ({ card, mark, markText: mark && text('table-mark', { mark }) })),
    levels,
    ...seatNameOf(seat, words),
  };
}
