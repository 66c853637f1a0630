import { type Exchange, listed, type Phrase, type SeatView } from '../../../rules/index.ts';
import type { Menu } from '../../../tables/table.ts';
import { voteTally } from '../common.ts';
import { small } from '../text.ts';
import type { Scene } from './choices.ts';
import { holdsCards } from './prompt.ts';

const DRAWER_NOTES: Record<Menu, Phrase> = {
  radio: '📡 Show the crew your highest, lowest or only card of one colour.',
  ahead: '⏭️ Choose your card now, and it is played when your turn comes.',
  distress: '🔄 If all agree, each seat passes a card. The logbook adds one attempt.',
  offer: '🎯 One task may change hands before trick 1, unless someone objects.',
};

const LEGEND: Phrase = '👑 {commander} · 📡 {radio} still unused, or the card that it shows';

/** Shorter than this, a warning would take one line on a phone. */
const TWO_LINES = 46;

const traded = ({ gave, got }: Exchange): Phrase => `gave {${gave}} and got {${got}}`;

/** Who passed what, until the trick after it is over. */
function exchangeNews({ exchanges, dummyExchanges, tricks }: SeatView): Phrase | null {
  const isRecent = ({ why }: Exchange) => tricks.length === (why === 'draw' ? 1 : 0);
  const [own, dummys] = [exchanges.findLast(isRecent), dummyExchanges.findLast(isRecent)];
  if (!own) return null;
  return dummys
    ? `🔄 You ${traded(own)}; the dummy ${traded(dummys)}.`
    : `🔄 Cards have changed hands: you ${traded(own)}.`;
}

/** What only this player needs to hear of their own hand. */
function privateNews(view: SeatView): Phrase | null {
  const [unshown] = view.unshown;
  const [ahead] = view.ahead;
  const named = (plays: typeof view.armed) => listed(plays.map(({ card }) => `{${card}}`));
  if (unshown) {
    const hasToken = view.moves.some(({ type }) => type === 'radio');
    return `📡 {${unshown.card}} was not shown: ${hasToken ? 'it is not your highest, lowest or only one' : 'no token was left when its moment came'}.`;
  }
  if (ahead) return `⏭️ {${ahead.card}} will be played on your turn, unless you take it back.`;
  if (view.armed.length > 0)
    return `📡 ${named(view.armed)} will be shown at the next chance, before a lead.`;
  if (view.sending.length > 0)
    return `🔄 Passing ${named(view.sending)}, as soon as every seat has chosen its card.`;
  return exchangeNews(view);
}

function noteOf({ table, view, pen }: Scene): string | false {
  const news = privateNews(view);
  if (table.vote) return `${voteTally(table.vote, pen.shortName)} Still open.`;
  if (table.warnings[0]) return `⚠️ ${pen.say(table.warnings[0])}`;
  if (news) return pen.say(news);
  if (table.selection.menu) return pen.say(DRAWER_NOTES[table.selection.menu]);
  if (table.sitters.some(({ kind }) => kind === 'open'))
    return '🪑 A seat is open: a friend or an AI can take it from the board.';
  if (table.hint) return `💡 ${pen.say(table.hint)}`;
  return holdsCards(view) && pen.say(LEGEND);
}

export const warningLine = (reason: string): string => `⚠️ **${reason}**`;

/**
 * Whatever matters most, below the cards. A chat grows upward from its last line, so this too must keep
 * its height: every note is worded to take two lines on a phone and one on a desktop.
 */
export function noteLine(scene: Scene, reason?: string): string | false {
  const note = reason
    ? `${warningLine(reason)}${reason.length < TWO_LINES ? ' This is how things stand now.' : ''}`
    : noteOf(scene);
  return note && small(note);
}
