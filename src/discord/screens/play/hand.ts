import { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import { bySuit, type Card, momentOf, type Seat, sameMove } from '../../../rules/index.ts';
import { primary } from '../common.ts';
import { button, type Row, rows } from '../parts.ts';
import { choiceOf, movesOf, type Scene } from './choices.ts';

/** A figure dash is as wide as a digit, so a blank is as wide as the card that was there. */
const BLANK = { label: '\u2012', emoji: { name: '▪️' }, disabled: true };

const emptyStack = (stack: number): ButtonBuilder =>
  new ButtonBuilder({ ...BLANK, custom_id: `stack:${stack}`, style: ButtonStyle.Secondary });

export const handText = ({ view, pen }: Scene): string => bySuit(view.hand).map(pen.cards).join(' ');

/** The card buttons are the dummy's on its turn, and otherwise the player's own. */
export const actingSeat = (scene: Scene): Seat => movesOf(scene, 'play', 'send')[0]?.seat ?? scene.view.seat;

function cardMove(scene: Scene, card: Card) {
  return {
    type: scene.view.now.phase === 'distress' ? 'send' : 'play',
    seat: actingSeat(scene),
    card,
  } as const;
}

const isLegal = (scene: Scene, card: Card): boolean =>
  scene.view.moves.some((move) => sameMove(move, cardMove(scene, card)));

function selectedCard(scene: Scene): Card | null {
  const { selection, selectThenPlay } = scene.table;
  const selected = selectThenPlay ? selection.selected : undefined;
  const isFresh = selected && selected.moment === momentOf(scene.view, cardMove(scene, selected.card).type);
  return isFresh && isLegal(scene, selected.card) ? selected.card : null;
}

/** The second half of select-then-play. */
export function confirmButton(scene: Scene): ButtonBuilder | null {
  const card = selectedCard(scene);
  if (!card) return null;
  const move = cardMove(scene, card);
  const label = scene.pen.label(`${move.type === 'send' ? 'Pass' : 'Play'} {${card}}`);
  return button({ ...choiceOf(scene, move), label, emoji: undefined, style: ButtonStyle.Success });
}

function cardButton(scene: Scene, card: Card, isHeld: boolean): ButtonBuilder {
  const choice = choiceOf(scene, cardMove(scene, card), scene.table.selectThenPlay ? 'select' : 'move');
  if (!isHeld) return button({ ...choice, ...BLANK });
  if (!isLegal(scene, card)) return button({ ...choice, disabled: true });
  return button(card === selectedCard(scene) ? { ...choice, ...primary } : choice);
}

/** The card buttons in groups: one a suit, where a played card leaves a blank so that no other card moves. */
export function cardGroups(scene: Scene, { blanks }: { blanks: boolean }): ButtonBuilder[][] {
  const { view } = scene;
  if (actingSeat(scene) === view.dummy) {
    return [
      view.stacks.flatMap(({ top }, stack) =>
        top ? cardButton(scene, top, true) : blanks ? emptyStack(stack) : [],
      ),
    ];
  }
  return bySuit(blanks ? view.slots : view.hand).map((cards) =>
    cards.map((card) => cardButton(scene, card, view.hand.includes(card))),
  );
}

export const cardRows = (scene: Scene): Row[] => cardGroups(scene, { blanks: true }).flatMap(rows);
