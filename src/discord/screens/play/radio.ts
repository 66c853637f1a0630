import type { ButtonBuilder } from '@discordjs/builders';
import { markOf, rankOf, trickNumber } from '../../../rules/index.ts';
import { holdsCards, whyNoRadio } from '../../../tables/play/selection.ts';
import { primary, tableButton } from '../common.ts';
import { type Block, lines, rows } from '../parts.ts';
import { small } from '../text.ts';
import { isOpen, type MoveOf, menuButton, moveButton, movesOf, type Scene } from './scene.ts';

/** As many as the largest hand takes. */
const MAX_ROWS = 3;
/** A phone has room for three buttons that name their mark. */
const MARKED_ROW = 3;

/** Even once the chance has gone, or a tap that was meant to show a card would play one. */
export const isChoosingCall = (scene: Scene): boolean =>
  isOpen(scene, 'radio', 'radio-any') && holdsCards(scene.view);

/** It is never disabled: without a token, a tap is told why. */
export function radioButton(scene: Scene): ButtonBuilder {
  const face = {
    label: scene.writer.label('play-radio'),
    emoji: { name: whyNoRadio(scene.view) ? '🔇' : '📡' },
  };
  return isChoosingCall(scene)
    ? menuButton(scene, null, { ...face, ...primary })
    : menuButton(scene, 'radio', face);
}

function question({ view, writer }: Scene): string {
  const { from, marks } = view.radio;
  const when = view.radioOpen
    ? writer.text('radio-ask-now')
    : from > trickNumber(view) + Math.sign(view.trick.length)
      ? writer.text('radio-ask-from', { trick: from })
      : writer.text('radio-ask-later');
  return lines(`**${when}**`, !marks && small(writer.text('radio-ask-unmarked')));
}

/**
 * In place of the hand: the cards that can be shown, each with its mark. A card that has none yet may have one
 * when its moment comes, so those are one tap further.
 */
export function callChoices(scene: Scene): Block[] {
  const { view, writer } = scene;
  const obstacle = whyNoRadio(view);
  if (obstacle)
    return [
      `**${writer.text(obstacle)}**`,
      // The open Radio button closes the menu too, and no two buttons may have one id.
      ...rows([tableButton(scene.table, writer.label('play-back'), { type: 'look' })]),
    ];
  const calls = movesOf(scene, 'radio');
  const call = (move: MoveOf<'radio'>, label: string) =>
    moveButton(scene, move, { label, emoji: writer.emoji(move.card), ...primary });
  if (isOpen(scene, 'radio-any') && calls.length > 0 && !view.radioOpen)
    return [writer.text('radio-ask-any'), ...rows(calls.map((move) => call(move, `${rankOf(move.card)}`)))];
  const marked = calls.flatMap((move) => {
    const mark = markOf(view.hand, move.card);
    return mark ? call(move, writer.label('radio-card', { rank: rankOf(move.card), mark })) : [];
  });
  const buttons = [
    ...marked,
    ...(marked.length < calls.length
      ? [menuButton(scene, 'radio-any', { label: writer.label('radio-other-card') })]
      : []),
    ...movesOf(scene, 'disarm').map((move) =>
      moveButton(scene, move, { label: writer.label('radio-disarm') }),
    ),
  ];
  return [question(scene), ...rows(buttons, Math.max(MARKED_ROW, Math.ceil(buttons.length / MAX_ROWS)))];
}
