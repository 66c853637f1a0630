import { hasRadio, type Phrase, type SeatView } from '../rules/index.ts';

interface Hint {
  /** It may rest on the phase and the mission only, so that no other player's card changes a panel's height. */
  meets(view: SeatView): boolean;
  readonly text: Phrase;
}

const during =
  (...phases: SeatView['now']['phase'][]) =>
  (view: SeatView) =>
    phases.includes(view.now.phase);
const inPlay = during('tricks');
const withRadio = (view: SeatView) => during('ready', 'tricks')(view) && view.radio.shared !== 0;
const hasToken = (view: SeatView, signs: RegExp) => view.plan.tokens.some((token) => signs.test(token));

/** In the order that they are shown: one at a time, each until the player's next move. */
const HINTS: Readonly<Record<string, Hint>> = {
  number: {
    meets: (view) => hasToken(view, /\d/),
    text: 'A numbered task must be completed in that place: ① first.',
  },
  arrows: {
    meets: (view) => hasToken(view, />/),
    text: 'Arrow tasks go in order, › before ››. Others fit anywhere.',
  },
  omega: { meets: (view) => hasToken(view, /last/), text: 'The Ω task must be the last one completed.' },
  'dead-zone': {
    meets: (view) => !view.radio.marks,
    text: 'Here a shown card has no mark: it is highest, lowest or only.',
  },
  dummy: {
    meets: (view) => view.dummy !== null,
    text: 'The dummy is a third seat, played by the {commander}.',
  },
  announce: {
    meets: during('announce'),
    text: 'The highest level announced is played, with exactly that many tricks.',
  },
  draft: {
    meets: (view) => during('draft')(view) && view.plan.game === 'planet-nine',
    text: 'A task is a card that its owner must win. High cards of its colour help.',
  },
  poll: { meets: during('poll'), text: 'Answer from your own hand, without naming cards.' },
  claim: { meets: during('claim'), text: 'Take or give back tasks until all are taken and everyone agrees.' },
  ready: {
    meets: during('ready'),
    text: 'You win or lose together: help each task’s owner. No talk of cards!',
  },
  distress: {
    meets: during('distress'),
    text: 'Everyone passes one colour card at once. The logbook adds one attempt.',
  },
  follow: {
    meets: inPlay,
    text: 'Each plays one card, of the colour led if they can. Its highest wins them all.',
  },
  trumps: { meets: inPlay, text: 'Out of the colour led? Play any card. A {trump} beats every colour.' },
  radio: {
    meets: (view) => withRadio(view) && (inPlay(view) || hasRadio(view, view.seat)),
    text: '{Radio} shows the crew your highest, lowest or only card of a colour.',
  },
  shared: {
    meets: (view) => withRadio(view) && view.radio.shared !== undefined,
    text: 'The crew shares its {radio} tokens: anyone may use several.',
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
