import { ButtonStyle } from 'discord.js';
import {
  capitalised,
  counted,
  type DistressVote,
  difficultyOf,
  distressAsked,
  isCard,
  type Move,
  markOf,
  momentOf,
  rankOf,
  type SeatView,
  type TaskId,
  taskText,
} from '../../../rules/index.ts';
import type { Menu } from '../../../tables/table.ts';
import { pressOn, primary, tableButton } from '../common.ts';
import { button, type Choice, MENU_LENGTH, menu, type Row, rows } from '../parts.ts';
import { type Pen, tokenMark } from '../text.ts';
import type { PanelView } from '../views.ts';

/** All that a player's screen is made from, once the cards are dealt. */
export interface Scene {
  readonly table: PanelView;
  readonly view: SeatView;
  readonly pen: Pen;
}

type Face = Omit<Choice, 'press'>;

const MAX_BUTTONS = 10;
/** Deep Sea's tasks are sentences, and more than a few of those are easier to read in a menu. */
const MAX_WORDY_BUTTONS = 3;

const VOTE_LABELS: Record<DistressVote, string> = {
  unasked: 'Ready',
  left: 'Pass left',
  right: 'Pass right',
  any: 'Don’t mind',
  no: 'No distress',
};

function taskFace({ view, pen }: Scene, id: TaskId): Face {
  const token = view.tasks.find((task) => task.id === id)?.token;
  if (isCard(id))
    return { emoji: pen.emoji(id), label: `${pen.label(`{${id}}`)}${token ? ` ${tokenMark(token)}` : ''}` };
  const seats = view.order.length;
  return { label: pen.label(taskText(id, seats)), description: `Difficulty ${difficultyOf(id, seats)}` };
}

function radioNote({ view }: Scene, move: Extract<Move, { card: unknown }>): string {
  const mark = markOf(view.hand, move.card);
  if (view.radioOpen) return `Show it now: your ${mark}`;
  return `Show it before the next lead: ${mark ? `now your ${mark}` : 'only if it is then your highest or lowest'}`;
}

function faceOf(scene: Scene, move: Move): Face {
  const { view, pen } = scene;
  const named = (id: TaskId) => taskFace(scene, id).label;
  switch (move.type) {
    case 'take':
    case 'release': {
      const face = taskFace(scene, move.task);
      const isDummys = move.seat === view.dummy && view.now.phase === 'claim';
      return { ...face, label: `${isDummys ? 'Dummy: ' : ''}${face.label}`, ...primary };
    }
    case 'pass':
      return { label: view.now.phase === 'tokens' ? 'Keep the tokens' : 'Pass' };
    case 'agree':
      return { label: 'Ready', style: ButtonStyle.Success };
    case 'answer':
      return { label: capitalised(move.answer), ...primary };
    case 'name':
      return { label: pen.label(`{${move.target}}`), ...primary };
    case 'move-token':
      return { label: `${named(move.from)} ⇄ ${named(move.to)}` };
    case 'announce':
      return { label: `Level ${move.level}`, ...primary };
    case 'predict':
      return {
        label: counted(move.tricks, 'trick'),
        description: `${move.seat === view.dummy ? 'Dummy: ' : ''}${named(move.task)}`,
      };
    case 'ready':
      return {
        label: VOTE_LABELS[move.distress],
        ...(move.distress === 'unasked' && { style: ButtonStyle.Success }),
      };
    case 'offer':
      return {
        ...taskFace(scene, move.task),
        label: `${named(move.task)} to ${pen.label(`{${move.target}}`)}`,
      };
    case 'object':
      return { label: 'Object', style: ButtonStyle.Danger };
    case 'steer':
      return { label: VOTE_LABELS[move.direction], ...primary };
    case 'play':
    case 'send':
      return { emoji: pen.emoji(move.card), label: `${rankOf(move.card)}` };
    case 'radio':
      return {
        emoji: pen.emoji(move.card),
        label: pen.label(`{${move.card}}`),
        description: radioNote(scene, move),
      };
    case 'ahead':
      return { emoji: pen.emoji(move.card), label: pen.label(`{${move.card}}`) };
    case 'disarm':
      return { label: 'Show nothing after all' };
    case 'take-back':
      return { label: 'Take it back' };
    case 'pause':
      return { label: 'Pause' };
    case 'resume':
      return { label: 'Carry on', ...primary };
  }
}

export const choiceOf = (scene: Scene, move: Move, type: 'move' | 'select' = 'move'): Choice => ({
  ...faceOf(scene, move),
  press: pressOn(scene.table, { type, move, moment: momentOf(scene.view, move.type) }),
});

export const movesOf = ({ view }: Scene, ...types: readonly Move['type'][]): Move[] =>
  view.moves.filter(({ type }) => types.includes(type));

function menus(scene: Scene, id: string, placeholder: string, moves: readonly Move[]): Row[] {
  const choices = moves.map((move) => choiceOf(scene, move));
  return Array.from({ length: Math.ceil(choices.length / MENU_LENGTH) }, (_, page) =>
    menu(`${id}:${page}`, placeholder, choices.slice(page * MENU_LENGTH, (page + 1) * MENU_LENGTH)),
  );
}

const DRAWERS: Record<Menu, { placeholder: string; moves(scene: Scene): Move[] }> = {
  radio: { placeholder: 'Choose a card to show', moves: (scene) => movesOf(scene, 'radio', 'disarm') },
  ahead: {
    placeholder: 'Choose your card for this trick',
    moves: (scene) => movesOf(scene, 'ahead', 'take-back'),
  },
  offer: { placeholder: 'Hand a task to another seat', moves: (scene) => movesOf(scene, 'offer') },
  distress: {
    placeholder: 'Ask everyone to pass a card',
    moves: (scene) =>
      distressAsked(scene.view).length > 0
        ? []
        : scene.view.moves.filter((move) => move.type === 'ready' && move.distress !== 'unasked'),
  },
};

const hasDrawer = (scene: Scene, drawer: Menu): boolean => DRAWERS[drawer].moves(scene).length > 0;

/** Opens a menu below the cards, or shuts it again. */
export function drawerButton(scene: Scene, drawer: Menu, label: string) {
  const disabled = !hasDrawer(scene, drawer);
  const isOpen = scene.table.selection.menu === drawer && !disabled;
  return tableButton(
    scene.table,
    label,
    { type: 'menu', menu: isOpen ? null : drawer },
    { disabled, ...(isOpen && primary) },
  );
}

/** A drawer that others' moves have emptied stays, greyed, until its player's next: the cards would move otherwise. */
export function drawerRows(scene: Scene): Row[] {
  const { menu: open } = scene.table.selection;
  if (!open) return [];
  const { placeholder, moves } = DRAWERS[open];
  if (hasDrawer(scene, open)) return menus(scene, open, placeholder, moves(scene));
  const nothing = { label: 'Nothing to choose now', press: pressOn(scene.table, { type: 'look' }) };
  return scene.view.now.phase === 'tricks' ? [menu(open, nothing.label, [nothing], { disabled: true })] : [];
}

function readyRows(scene: Scene): Row[] {
  const isAsked = distressAsked(scene.view).length > 0;
  const votes = scene.view.moves.filter(
    (move) => move.type === 'ready' && (move.distress === 'unasked') !== isAsked,
  );
  return rows([
    ...[...votes, ...movesOf(scene, 'object')].map((move) => button(choiceOf(scene, move))),
    hasDrawer(scene, 'distress') && drawerButton(scene, 'distress', 'Distress signal'),
    hasDrawer(scene, 'offer') && drawerButton(scene, 'offer', 'Hand over a task'),
  ]);
}

/** The answers to whatever is asked before the first lead. */
export function questionRows(scene: Scene): Row[] {
  if (scene.view.now.phase === 'ready') return readyRows(scene);
  const options = movesOf(scene, 'take', 'answer', 'name', 'move-token', 'announce', 'predict', 'steer');
  const isWordy = options.some(
    (move) => move.type === 'move-token' || (move.type === 'take' && !isCard(move.task)),
  );
  const needsMenu =
    options.length > (isWordy ? MAX_WORDY_BUTTONS : MAX_BUTTONS) || options[0]?.type === 'predict';
  const buttons = [...(needsMenu ? [] : options), ...movesOf(scene, 'pass', 'agree')];
  return [
    ...(needsMenu
      ? menus(scene, 'choose', options[0]?.type === 'take' ? 'Take a task' : 'Choose', options)
      : []),
    ...rows(buttons.map((move) => button(choiceOf(scene, move)))),
    ...menus(scene, 'release', 'Give a task back', movesOf(scene, 'release')),
  ];
}
