import {
  type DistressVote,
  hasRadio,
  isPlayed,
  type PublicView,
  poolOf,
  rowsOf,
  type Seat,
  seatsOf,
  type Trick,
  tricksWon,
  turnOf,
  winnerOf,
} from '../../../rules/index.ts';
import { type Pen, small } from '../text.ts';

const EMPTY = '▫️';

const VOTES: Record<DistressVote, string> = {
  unasked: 'ready',
  any: 'ready',
  no: 'no distress',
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

/** Several calls share a line, which has no room for the longer words. */
const BRIEF_MARKS = { highest: '↑', lowest: '↓', only: ' only' };

function radioOf(view: PublicView, seat: Seat, pen: Pen): string | false {
  const onShow = rowsOf(view.calls, seat).filter(({ card }) => !isPlayed(view, card));
  const calls = onShow.map(
    ({ card, mark }) => pen.card(card) + (!mark ? '' : onShow.length > 1 ? BRIEF_MARKS[mark] : ` ${mark}`),
  );
  if (calls.length > 0) return `📡 ${calls.join(' ')}`;
  return view.radio.shared === undefined && !view.ending && hasRadio(view, seat) && '📡';
}

/** The cards on the table: when an attempt ends, those that ended it stay there. */
const trickOnTable = ({ trick, tricks, ending }: PublicView): Trick =>
  ending && !ending.gaveUp ? (tricks.at(-1) ?? trick) : trick;

function seatName(view: PublicView, seat: Seat, pen: Pen, reader?: Seat): string {
  const name = seat === (reader ?? seat) ? `**${pen.shortName(seat)}**` : pen.shortName(seat);
  return seat === view.roles.commander ? `${name} 👑` : name;
}

/** One line a seat, whatever happens, from the commander round. Each starts with the seat's card in this trick. */
export function seatLines(view: PublicView, pen: Pen, reader?: Seat): string[] {
  return seatsOf(view).map((seat) => {
    const [play] = rowsOf(trickOnTable(view), seat);
    const fact = view.objectives.length > 0 ? `${tricksWon(view, seat)} won` : saidBy(view, seat);
    const parts = [
      play ? pen.card(play.card) : view.awaiting.includes(seat) ? '▶️' : EMPTY,
      seatName(view, seat, pen, reader),
      fact && `· ${fact}`,
      radioOf(view, seat, pen),
    ];
    return parts.filter(Boolean).join(' ');
  });
}

/** Before the first lead, seats that have said and shown nothing need no line each. */
export function briefSeatLines(view: PublicView, pen: Pen, reader?: Seat): string[] {
  const hasFacts =
    view.objectives.length > 0 || view.calls.length > 0 || view.order.some((seat) => saidBy(view, seat));
  if (hasFacts) return seatLines(view, pen, reader);
  const names = seatsOf(view).map((seat) => seatName(view, seat, pen, reader));
  return [small(`Seats: ${names.join(' → ')}`)];
}

/** Who led the trick and who is taking it. */
export function trickCaption(view: PublicView, pen: Pen): string {
  const trick = trickOnTable(view);
  const [lead] = trick;
  if (!lead) return `${pen.shortName(turnOf(view))} leads`;
  const winner = winnerOf(trick);
  const verb = trick.length < view.order.length ? 'is winning' : 'won';
  return `${pen.shortName(lead.seat)} led${winner === lead.seat ? ' and' : ` · ${pen.shortName(winner)}`} ${verb}`;
}

/** The trick, large, with a place for each card to come. */
export function trickHeading(view: PublicView, pen: Pen): string {
  const trick = trickOnTable(view);
  const places = view.order.map((_, place) => (trick[place] ? pen.card(trick[place].card) : EMPTY));
  return `## ${places.join(' ')}`;
}

export const trickText = (trick: Trick, pen: Pen): string =>
  `${pen.cards(trick.map(({ card }) => card))} → ${pen.shortName(winnerOf(trick))}`;

export function lastTrickLine(view: PublicView, pen: Pen): string {
  const last = view.tricks.findLast((trick) => trick !== trickOnTable(view));
  return small(`Last: ${last ? trickText(last, pen) : 'no earlier trick'}`);
}

/** The dummy's seven stacks. A plus is a card still face down. */
export function stacksLine({ stacks }: PublicView, pen: Pen): string | false {
  const faces = stacks.map(({ top, covers }) => `${top ? pen.card(top) : EMPTY}${covers ? '⁺' : ''}`);
  return stacks.length > 0 && `Dummy: ${faces.join(' ')}`;
}

export function poolLine(view: PublicView, pen: Pen): string | false {
  const { shared = 0 } = view.radio;
  return shared > 0 && pen.say(`📡 Shared {radio} tokens: ${poolOf(view)} of ${shared}`);
}
