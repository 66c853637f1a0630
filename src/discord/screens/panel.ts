import type { ButtonBuilder } from '@discordjs/builders';
import { channelMention } from 'discord.js';
import { briefing, capitalised, listed, type Phrase, wordsOf } from '../../rules/index.ts';
import type { PlayerView } from '../../tables/views.ts';
import { heldLines } from './academy.ts';
import { CLOSED_BOARD, newsLines, trickCount } from './board.ts';
import { choiceOf, drawerButton, drawerRows, movesOf, questionRows, type Scene } from './choices.ts';
import { accentOf, boardLink, missionName, primary, tableButton, voteButtons, voteLine } from './common.ts';
import { endingButtons, endingLines } from './ending.ts';
import { cardRows, confirmButton, handLine } from './hand.ts';
import { ACCENTS, button, container, lines, type Message, remark, rows } from './parts.ts';
import { isAwaited, statusOf } from './prompt.ts';
import { lastTrickLine, poolLine, seatLines, stacksLine } from './seats.ts';
import { goalLines, taskLines } from './tasks.ts';
import { asText, type Faces, penFor, small } from './text.ts';

export type Surface = 'panel' | 'dm';

const TROUBLES: Record<NonNullable<PlayerView['trouble']>, string> = {
  gone: 'The table’s channel is gone. Play on here, or use `/table move` in another channel.',
  forbidden: 'I may not post the board: I need View Channel and Send Messages there. Or use `/table move`.',
  locked: 'The table’s thread is locked. Unlock it, or use `/table move` in another channel.',
};

export const SEAT_GONE: Message = remark('You no longer have a seat at this table.');

/** From the ready check on, the hand is buttons and the text above it keeps its height. */
export const holdsCards = ({ view }: Scene): boolean =>
  view.objectives.length > 0 || ['ready', 'steer', 'distress'].includes(view.now.phase);

/** What only this player needs to hear of their own hand. */
function privateNews({ view }: Scene): Phrase | null {
  const [unshown] = view.unshown;
  const [ahead] = view.ahead;
  const swap = view.exchanges.at(-1);
  const named = (plays: typeof view.armed) => listed(plays.map(({ card }) => `{${card}}`));
  if (unshown)
    return `📡 {${unshown.card}} was not shown: ${view.moves.some(({ type }) => type === 'radio') ? 'it is not your highest, lowest or only one' : 'no token was left'}.`;
  if (ahead) return `⏭️ {${ahead.card}} will be played on your turn.`;
  if (view.armed.length > 0) return `📡 ${named(view.armed)} will be shown at the next chance.`;
  if (view.sending.length > 0) return `🔄 Passing ${named(view.sending)}.`;
  const isRecent = swap && view.tricks.length === (swap.why === 'draw' ? 1 : 0);
  return isRecent ? `🔄 You gave {${swap.gave}} and got {${swap.got}}.` : null;
}

/** Always one line below the cards, for whatever matters most. */
export function noteLine(scene: Scene): string {
  const { table, pen } = scene;
  const news = privateNews(scene);
  if (table.vote) return voteLine(table.vote, pen);
  if (news) return pen.say(news);
  if (table.dmsClosed)
    return '✉️ Your DMs are closed to me, so I will mention you in the channel when it is your turn.';
  if (table.trouble) return `⚠️ ${TROUBLES[table.trouble]}`;
  if (table.sitters.some(({ kind }) => kind === 'open'))
    return '🪑 A seat is open: a friend or an AI can take it from the board.';
  if (table.hint) return `💡 ${pen.say(table.hint)}`;
  return small(pen.say('👑 {commander} · ★ winning · 📡 {radio}'));
}

export function whereLine({ table, view }: Scene, surface: Surface): string {
  const { attempt, channelId } = table;
  const place = surface === 'dm' && `${asText(attempt?.crewName ?? '')} in ${channelMention(channelId)}`;
  return small(
    [missionName(view.plan, attempt?.number), trickCount(view), place].filter(Boolean).join(' · '),
  );
}

/** Enough to decide without the board. */
export function factLines(scene: Scene): string {
  const { table, view, pen } = scene;
  const isSettingUp = !holdsCards(scene);
  const showsHand = isSettingUp || (view.dummy !== null && view.seat === view.roles.commander);
  const after = table.attempt?.after;
  return lines(
    isSettingUp && after && small(`Before this: ${pen.say(after)}`),
    isSettingUp ? pen.say(briefing(view.plan)) : lines(...goalLines(view, pen)),
    ...taskLines(view, pen),
    ...seatLines(view, pen),
    !isSettingUp && poolLine(view, pen),
    !isSettingUp && lastTrickLine(view, pen),
    ...(view.objectives.length === 0 ? newsLines(view, pen) : []),
    ...(isSettingUp ? heldLines(view.held, view.plan.players, pen) : []),
    stacksLine(view, pen),
    showsHand && view.hand.length > 0 && handLine(scene),
  );
}

function pauseButton(scene: Scene): ButtonBuilder {
  const [move] = movesOf(scene, 'pause', 'resume');
  return button({ ...choiceOf(scene, move ?? { type: 'pause', seat: scene.view.seat }), disabled: !move });
}

/** One row, whatever happens, so that the cards above it stay where they are. */
export function toolButtons(scene: Scene, surface: Surface): (ButtonBuilder | false | null)[] {
  const { table, view } = scene;
  const inPlay = view.now.phase === 'tricks';
  const { vote } = table;
  const last = vote?.yetToVote.includes(view.seat)
    ? voteButtons(table, vote)
    : [tableButton(table, 'Refresh', { type: 'look' }), surface === 'dm' && boardLink(table)];
  return [
    holdsCards(scene) && drawerButton(scene, 'radio', capitalised(wordsOf(table.game).radio)),
    inPlay && pauseButton(scene),
    confirmButton(scene) ?? (inPlay && drawerButton(scene, 'ahead', 'Play ahead')),
    ...last,
  ];
}

export function sceneOf(table: PlayerView, faces: Faces): Scene | null {
  const view = table.attempt?.view;
  return view ? { table, view, pen: penFor(table.game, table.sitters, faces) } : null;
}

function lobbyPanel(table: PlayerView, reason?: string): Message {
  const text = lines(
    reason && `⚠️ **${reason}**`,
    `The table in ${channelMention(table.channelId)} is taking seats. Your hand comes when it starts.`,
  );
  return remark(text, tableButton(table, 'Start', { type: 'start' }, primary), boardLink(table));
}

/** One player's private screen: ephemeral in the channel, or in their DM. `reason` is why their press was refused. */
export function panel(table: PlayerView, faces: Faces, surface: Surface, reason?: string): Message {
  const scene = sceneOf(table, faces);
  if (table.closed && !scene?.view.ending) return CLOSED_BOARD;
  if (!scene || !table.attempt) return lobbyPanel(table, reason);
  const { view, pen } = scene;
  const warning = reason && `⚠️ **${reason}**`;
  const cards = holdsCards(scene) ? cardRows(scene) : [];
  const facts = lines(whereLine(scene, surface), view.deals > 0 && factLines(scene));
  if (view.ending) {
    // The cards stay, greyed, so that a second tap on the last one lands on nothing.
    const verdict = lines(endingLines(table.attempt, view.ending, pen), warning);
    return container(accentOf(table), facts, ...cards, verdict, ...rows(endingButtons(table, table.attempt)));
  }
  const status = statusOf(view, pen, view.seat);
  const asks = questionRows(scene);
  const isAboveCards = cards.length > 0 && view.now.phase !== 'ready' && view.now.phase !== 'steer';
  return container(
    isAwaited(view, view.seat) ? ACCENTS.turn : accentOf(table),
    lines(facts, isAboveCards && status),
    ...cards,
    !isAboveCards && status,
    ...asks,
    warning || noteLine(scene),
    ...rows(toolButtons(scene, surface)),
    ...drawerRows(scene),
  );
}
