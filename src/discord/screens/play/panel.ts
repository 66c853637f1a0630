import type { ButtonBuilder } from '@discordjs/builders';
import { channelMention } from 'discord.js';
import { phraseOf } from '../../../library/phrases.ts';
import {
  briefing,
  capitalised,
  type Phrase,
  radioLines,
  type SeatView,
  wordsOf,
} from '../../../rules/index.ts';
import { accentOf, boardLink, missionName, primary, tableButton, voteButtons } from '../common.ts';
import { ACCENTS, button, container, lines, type Payload, remark, rows } from '../parts.ts';
import { asText, penFor, small } from '../text.ts';
import type { PanelView, Surface } from '../views.ts';
import type { Style } from '../writer.ts';
import { heldLines } from './academy.ts';
import { CLOSED_BOARD, newsLines, trickCount } from './board.ts';
import { choiceOf, drawerButton, drawerRows, movesOf, questionRows, type Scene } from './choices.ts';
import { endingButtons, endingLines } from './ending.ts';
import { actingSeat, cardRows, confirmButton, handText } from './hand.ts';
import { noteLine, warningLine } from './note.ts';
import { holdsCards, isAwaited, ownStatusOf } from './prompt.ts';
import {
  briefSeatLines,
  lastTrickLine,
  poolLine,
  seatLines,
  stacksLine,
  trickCaption,
  trickHeading,
} from './seats.ts';
import { goalLines, taskLines } from './tasks.ts';

export const SEAT_GONE: Payload = remark('You no longer have a seat at this table.');

export function whereLine({ table, view }: Scene, surface: Surface): string {
  const {
    attempt,
    place: { channelId },
  } = table;
  const place = surface === 'dm' && `${asText(attempt?.crewName ?? '')} in ${channelMention(channelId)}`;
  return small(
    [missionName(view.plan, attempt?.number), trickCount(view), place].filter(Boolean).join(' · '),
  );
}

/** While the tasks are shared out, the hand is only to be looked at. */
function setUpFacts(scene: Scene): string[] {
  const { table, view, pen } = scene;
  const after = table.attempt?.after;
  return [
    lines(
      after && small(`Before this: ${pen.say(after)}`),
      pen.say(briefing(view.plan)),
      ...newsLines(view, pen),
    ),
    lines(...taskLines(view, pen, view.seat), ...heldLines(view.held, view.plan.players, pen)),
    lines(...briefSeatLines(view, pen, view.seat), stacksLine(view, pen)),
    `## ✋ ${handText(scene)}`,
  ];
}

/** What the mission changes that no task or goal shows. */
function oddRules({ plan, radio }: SeatView): Phrase[] {
  if (plan.twist && plan.twist !== 'terrain') return [phraseOf(briefing(plan))];
  return radioLines({ ...radio, shared: radio.shared === 0 ? 0 : undefined }).map(
    (line) => `${phraseOf(line)}.`,
  );
}

function playFacts(scene: Scene): string[] {
  const { view, pen } = scene;
  const news = view.objectives.length === 0 ? newsLines(view, pen) : [];
  return [
    lines(
      ...oddRules(view).map((rule) => small(pen.say(rule))),
      ...goalLines(view, pen),
      ...taskLines(view, pen, view.seat),
      ...news,
    ),
    lines(
      ...seatLines(view, pen, view.seat),
      poolLine(view, pen),
      // The buttons are one of the commander's two hands, and this line is the other.
      actingSeat(scene) === view.dummy && `✋ ${handText(scene)}`,
      stacksLine(view, pen),
      lastTrickLine(view, pen),
    ),
    lines(trickHeading(view, pen), small(trickCaption(view, pen))),
  ];
}

/** Enough to decide without the board, in paragraphs. */
export function factsOn(scene: Scene): string[] {
  if (scene.view.deals === 0) return [];
  return (holdsCards(scene.view) ? playFacts(scene) : setUpFacts(scene)).filter(Boolean);
}

/** What stands beside the radio. A phone has room for three narrow buttons, so a wide one costs the least needed. */
function otherTools(scene: Scene): ButtonBuilder[] {
  const { table, view } = scene;
  const vote = table.vote?.yetToVote.includes(view.seat) ? voteButtons(table, table.vote) : null;
  const refresh = tableButton(table, 'Refresh', { type: 'look' });
  const confirm = confirmButton(scene);
  if (confirm) return [confirm, ...(vote ?? [refresh])];
  if (view.now.phase !== 'tricks') return vote ?? [refresh];
  const [move] = movesOf(scene, 'pause', 'resume');
  const hold = button({ ...choiceOf(scene, move ?? { type: 'pause', seat: view.seat }), disabled: !move });
  const ahead = drawerButton(scene, 'ahead', 'Play ahead');
  if (vote) return [hold, ...vote];
  if (move?.type === 'resume') return [hold, movesOf(scene, 'ahead').length > 0 ? ahead : refresh];
  return [hold, ahead, refresh];
}

/** One row, whatever happens, so that the cards above it stay where they are. */
export function toolButtons(scene: Scene, surface: Surface): (ButtonBuilder | false)[] {
  const { table, view } = scene;
  return [
    holdsCards(view) && drawerButton(scene, 'radio', capitalised(wordsOf(table.game).radio)),
    ...otherTools(scene),
    surface === 'dm' && boardLink(table),
  ];
}

export function sceneOf(table: PanelView, style: Style): Scene | null {
  const view = table.attempt?.view;
  return view ? { table, view, pen: penFor(table.game, table.sitters, style.faces) } : null;
}

function lobbyPanel(table: PanelView, reason?: string): Payload {
  const text = lines(
    reason && warningLine(reason),
    `The table in ${channelMention(table.place.channelId)} is taking seats. Your hand comes when it starts.`,
  );
  return remark(text, tableButton(table, 'Start', { type: 'start' }, primary), boardLink(table));
}

/** One player's private screen: ephemeral in the channel, or in their DM. `reason` is why their press was refused. */
export function panel(table: PanelView, style: Style, surface: Surface, reason?: string): Payload {
  const scene = sceneOf(table, style);
  if (table.closed && !scene?.view.ending) return CLOSED_BOARD;
  if (!scene || !table.attempt) return lobbyPanel(table, reason);
  const { view, pen } = scene;
  const hasCards = holdsCards(view);
  const cards = hasCards ? cardRows(scene) : [];
  // A paragraph is a component, and a full hand leaves few of those to spare.
  const [first, ...rest] = factsOn(scene);
  const top = lines(whereLine(scene, surface), first);
  if (view.ending) {
    // The cards stay, greyed, so that a second tap on the last one lands on nothing.
    const verdict = lines(endingLines(table.attempt, view.ending, pen), reason && warningLine(reason));
    return container(
      accentOf(table),
      top,
      lines(...rest),
      ...cards,
      verdict,
      ...rows(endingButtons(table, table.attempt)),
    );
  }
  const status = ownStatusOf(view, pen);
  const asks = questionRows(scene);
  const tools = [noteLine(scene, reason), ...rows(toolButtons(scene, surface))];
  // Under cards the answers go last, so that no card slides under the finger that gave one.
  const controls = hasCards ? [...cards, ...tools, ...asks] : [...asks, ...tools];
  return container(
    isAwaited(view, view.seat) ? ACCENTS.turn : accentOf(table),
    top,
    lines(...rest, status),
    ...controls,
    ...drawerRows(scene),
  );
}
