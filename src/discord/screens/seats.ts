import {
  type Call,
  type DistressVote,
  hasRadio,
  isPlayed,
  type PublicView,
  rowsOf,
  type Seat,
  seatsOf,
  type Trick,
  tricksWon,
  winnerOf,
} from '../../rules/index.ts';
import type { Pen } from './text.ts';

const VOTES: Record<DistressVote, string> = {
  unasked: 'ready',
  any: 'ready',
  no: 'ready, no distress',
  left: 'would pass left',
  right: 'would pass right',
};

/** What a seat has said to the question that is open, or that the commander is deciding on. */
function saidBy(view: PublicView, seat: Seat): string | undefined {
  switch (view.now.phase) {
    case 'poll':
    case 'volunteer':
      return rowsOf(view.answers, seat).find(({ step }) => step === view.step)?.answer;
    case 'name': {
      const poll = view.plan.steps.findLastIndex(({ phase }, step) => phase === 'poll' && step < view.step);
      return rowsOf(view.answers, seat).find(({ step }) => step === poll)?.answer;
    }
    case 'announce':
      return rowsOf(view.announced, seat)
        .map(({ level }) => (level === null ? 'passes' : `level ${level}`))
        .at(-1);
    case 'claim':
      return view.agreed.includes(seat) ? 'agrees' : undefined;
    case 'ready':
    case 'steer':
      return rowsOf(view.votes, seat).map(({ distress }) => VOTES[distress])[0];
    default:
      return undefined;
  }
}

const callText = ({ card, mark }: Call, pen: Pen): string =>
  mark ? `${pen.card(card)} ${mark}` : pen.card(card);

function radioOf(view: PublicView, seat: Seat, pen: Pen): string | false {
  const onShow = rowsOf(view.calls, seat).filter(({ card }) => !isPlayed(view, card));
  if (onShow.length > 0) return `📡 ${onShow.map((call) => callText(call, pen)).join(', ')}`;
  return view.radio.shared === undefined && !view.ending && hasRadio(view, seat) && '📡';
}

/** One line a seat, whatever happens, from the commander round. */
export function seatLines(view: PublicView, pen: Pen): string[] {
  const hasBegun = view.objectives.length > 0;
  return seatsOf(view).map((seat) => {
    const [play] = rowsOf(view.trick, seat);
    const facts = [
      `${view.awaiting.includes(seat) ? '▶️' : '▫️'} **${pen.shortName(seat)}**${seat === view.roles.commander ? ' 👑' : ''}`,
      hasBegun && `${tricksWon(view, seat)} won`,
      play && (winnerOf(view.trick) === seat ? `${pen.card(play.card)} ★` : pen.card(play.card)),
      saidBy(view, seat),
      radioOf(view, seat, pen),
    ];
    return facts.filter(Boolean).join(' · ');
  });
}

export const trickText = (trick: Trick, pen: Pen): string =>
  `${pen.cards(trick.map(({ card }) => card))} → ${pen.shortName(winnerOf(trick))}`;

export function lastTrickLine({ tricks }: PublicView, pen: Pen): string {
  const last = tricks.at(-1);
  return last ? `Last: ${trickText(last, pen)}` : 'Last: no trick yet';
}

/** The dummy's seven stacks. A plus is a card still face down. */
export function stacksLine({ stacks }: PublicView, pen: Pen): string | false {
  const faces = stacks.map(({ top, covers }) => `${top ? pen.card(top) : '▫️'}${covers ? '⁺' : ''}`);
  return stacks.length > 0 && `Dummy: ${faces.join(' ')}`;
}

export function poolLine({ radio, calls }: PublicView, pen: Pen): string | false {
  const { shared = 0 } = radio;
  return shared > 0 && pen.say(`📡 Shared {radio} tokens: ${shared - calls.length} of ${shared}`);
}
