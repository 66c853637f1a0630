import { phraseOf } from '../../library/phrases.ts';
import {
  capitalised,
  counted,
  listed,
  type Phrase,
  type PublicView,
  poolOf,
  radioLines,
  rowsOf,
  say,
  type Token,
  type Trick,
  winnerOf,
} from '../../rules/index.ts';
import type { BoardInput } from '../picture.ts';
import { altText, nameOf, titleOf } from '../words.ts';
import {
  type Duty,
  goalDuties,
  isDealt,
  radioOf,
  remarkOf,
  stageOf,
  taskDuties,
  tricksOnShow,
} from './facts.ts';

const blank = (subject: number | string): Phrase => `{${subject}}`;

function noted(subject: Phrase, notes: readonly (string | false | null | undefined)[]): Phrase {
  const given = notes.filter(Boolean);
  return given.length > 0 ? `${subject} (${given.join(', ')})` : subject;
}

const tokenWords = (token: Token): string =>
  token.startsWith('>') ? counted(token.length, 'arrow') : `token ${token}`;

function dutyWords({ card, text, token, status, progress }: Duty): Phrase {
  const subject = card === 'down' ? 'face down' : card ? blank(card) : text;
  return noted(subject, [
    token && tokenWords(token),
    { open: progress, met: 'done', failed: 'failed' }[status],
  ]);
}

function taskSentences(view: PublicView): Phrase[] {
  const duties = taskDuties(view);
  return [null, ...view.order].flatMap((owner) => {
    const own = duties.filter((duty) => duty.owner === owner).map(dutyWords);
    const label = owner === null ? 'On offer' : `Tasks of ${blank(owner)}`;
    // One sentence each, so that a long list loses only its end.
    return own.map((words, index) => (index === 0 ? `${label}: ${words}` : capitalised(words)));
  });
}

function trickSentence(label: string, trick: Trick, seats: number): Phrase | null {
  if (trick.length === 0) return null;
  const plays = trick.map(
    ({ seat, card }, index) => `${blank(seat)} ${index === 0 ? 'led ' : ''}${blank(card)}`,
  );
  return `${label}: ${plays.join(', ')}; ${blank(winnerOf(trick))} ${trick.length < seats ? 'is winning' : 'won'}`;
}

function radioSentences(view: PublicView): (Phrase | false)[] {
  const calls = view.order.flatMap((seat) => radioOf(view, seat).calls);
  const shown = calls.map(({ seat, card, mark }) => noted(`${blank(seat)} ${blank(card)}`, [mark]));
  const holders = view.order.filter((seat) => ['ready', 'later'].includes(radioOf(view, seat).token ?? ''));
  const pool = poolOf(view);
  return [
    shown.length > 0 && `{Radio}: ${shown.join(', ')}`,
    holders.length > 0 && `{Radio} unused: ${holders.map(blank).join(', ')}`,
    pool !== null && `${counted(pool, 'shared {radio} token')} left`,
    ...radioLines({ ...view.radio, shared: undefined }).map(phraseOf),
  ];
}

function stacksSentence({ dummy, stacks }: PublicView): Phrase | null {
  const left = stacks.flatMap(({ top, covers }) => {
    if (top) return noted(blank(top), [covers && 'covering']);
    return covers ? 'face down' : [];
  });
  return dummy === null || left.length === 0 ? null : `Stacks of ${blank(dummy)}: ${left.join(', ')}`;
}

function levelsSentence({ remaining, order }: PublicView): Phrase | false {
  const rows = order.flatMap((seat) => {
    const levels = rowsOf(remaining, seat).map(({ level }) => level);
    return levels.length > 0 ? `${blank(seat)} ${levels.join(', ')}` : [];
  });
  return rows.length > 0 && `Levels left: ${rows.join('; ')}`;
}

export function boardAlt({ view, names, title }: BoardInput): string {
  const { now, last } = tricksOnShow(view);
  const seats = view.order.map((seat) =>
    noted(blank(seat), [
      isDealt(view) && seat === view.roles.commander && '{commander}',
      remarkOf(view, seat),
    ]),
  );
  const phrases = [
    view.ending ? phraseOf(view.ending.reason) : stageOf(view),
    view.awaiting.length > 0 && `Waiting for ${listed(view.awaiting.map(blank))}`,
    trickSentence(view.ending ? 'Final trick' : 'This trick', now, seats.length),
    `Seats: ${seats.join(', ')}`,
    stacksSentence(view),
    ...goalDuties(view).map((duty) => `Goal: ${dutyWords(duty)}`),
    ...taskSentences(view),
    ...radioSentences(view),
    trickSentence('Last trick', last, seats.length),
    levelsSentence(view),
  ];
  const voice = { game: view.plan.game, seat: (seat: number) => nameOf(names, seat) };
  return altText([titleOf(title), ...phrases.map((phrase) => phrase && say(phrase, voice))]);
}
