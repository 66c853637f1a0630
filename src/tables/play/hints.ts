import {
  distressAsked,
  hasRadio,
  hasRow,
  isTrump,
  type Phrase,
  type SeatView,
  suitOf,
} from '../../rules/index.ts';

interface Hint {
  meets(view: SeatView): boolean;
  /** 55 to 75 characters, like every note under the cards, so that none of them moves the cards. */
  readonly text: Phrase;
}

const during =
  (...phases: SeatView['now']['phase'][]) =>
  (view: SeatView) =>
    phases.includes(view.now.phase);
const inPlay = during('tricks');
const withRadio = (view: SeatView) => during('ready', 'tricks')(view) && view.radio.shared !== 0;
const hasToken = (view: SeatView, signs: RegExp) => view.plan.tokens.some((token) => signs.test(token));
const hasCardTasks = ({ plan, tasks }: SeatView) => plan.game === 'planet-nine' && tasks.length > 0;
const hasPlays = ({ moves }: SeatView) => moves.some(({ type }) => type === 'play');

/** Whether the player can follow the suit led; `null` unless they have yet to play to a trick that is under way. */
function canFollow({ trick, hand, seat, dummy, awaiting }: SeatView): boolean | null {
  const [lead] = trick;
  if (!lead || hasRow(trick, seat) || awaiting.some((awaited) => awaited === dummy)) return null;
  return hand.some((card) => suitOf(card) === suitOf(lead.card));
}

/** One at a time, each until the player's next move. Those about the choice in hand come first. */
const HINTS: Readonly<Record<string, Hint>> = {
  draft: {
    meets: (view) => during('draft')(view) && hasCardTasks(view),
    text: 'A task is a card that its owner must win. High cards of its colour help.',
  },
  announce: {
    meets: during('announce'),
    text: 'The highest level announced is played, with exactly that many tricks.',
  },
  poll: { meets: during('poll'), text: 'Answer from your own hand, and say nothing more of your cards.' },
  claim: { meets: during('claim'), text: 'Take or give back tasks until all are taken and everyone agrees.' },
  distress: {
    meets: (view) => during('distress')(view) || (during('ready')(view) && distressAsked(view).length > 0),
    text: 'Everyone passes one colour card at once. The logbook adds one attempt.',
  },
  ready: {
    meets: (view) => during('ready')(view) && hasCardTasks(view),
    text: 'Help each 🎯 card’s owner win the trick that it is played in. No table talk!',
  },
  lead: {
    meets: (view) => hasPlays(view) && view.trick.length === 0,
    text: 'Lead any card. Everyone adds one, and the highest of its colour takes all.',
  },
  follow: {
    meets: (view) => canFollow(view) === true,
    text: 'You must play the colour led. Its highest card takes the whole trick.',
  },
  void: {
    meets: (view) => canFollow(view) === false,
    text: 'You cannot follow, so any card will do. Other colours never win the trick.',
  },
  number: {
    meets: (view) => hasToken(view, /\d/),
    text: 'A numbered task must be completed in that place: ① first, then ②.',
  },
  arrows: {
    meets: (view) => hasToken(view, />/),
    text: 'Arrow tasks go in order, › before ››. Other tasks fit in anywhere.',
  },
  omega: {
    meets: (view) => hasToken(view, /last/),
    text: 'The task marked Ω must be completed after all of the others.',
  },
  'dead-zone': {
    meets: (view) => withRadio(view) && !view.radio.marks,
    text: 'Here a shown card has no mark: it may be highest, lowest or only.',
  },
  dummy: {
    meets: (view) => view.dummy !== null,
    text: 'The {commander} plays for the dummy. A ⁺ is a card still face down.',
  },
  trumps: {
    meets: (view) => inPlay(view) && [...view.hand, ...view.trick.map(({ card }) => card)].some(isTrump),
    text: 'A {trump} beats every colour, and the highest {trump} beats the rest.',
  },
  radio: {
    meets: (view) => withRadio(view) && hasRadio(view, view.seat),
    text: '{Radio} shows the crew your highest, lowest or only card of a colour.',
  },
  shared: {
    meets: (view) => withRadio(view) && view.radio.shared !== undefined,
    text: 'The crew shares its {radio} tokens, and anyone may use several.',
  },
  ahead: { meets: inPlay, text: 'Going away? “Play ahead” chooses your card before your turn.' },
};

/** The one thing to explain to this player now, if anything is new to them. */
export function hintFor(view: SeatView, seen: readonly string[]): { id: string; text: Phrase } | null {
  const found = Object.entries(HINTS).find(([id, hint]) => !seen.includes(id) && hint.meets(view));
  return found && !view.ending ? { id: found[0], text: found[1].text } : null;
}

export const hasSeenAll = (seen: readonly string[]): boolean =>
  Object.keys(HINTS).every((id) => seen.includes(id));
