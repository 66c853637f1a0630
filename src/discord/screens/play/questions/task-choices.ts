import { markup } from '../../../../message.ts';
import {
  difficultyOf,
  isCard,
  rankOf,
  type TaskId,
  type TaskView,
  taskText,
} from '../../../../rules/index.ts';
import { primary } from '../../common.ts';
import { type Block, type Choice, deadButton, rows } from '../../parts.ts';
import { tokenMark } from '../../text.ts';
import { type Face, type MoveOf, menus, moveButton, moveChoice, movesOf, type Scene } from '../scene.ts';

/** More task cards than this are offered by number alone, as cards in the hand are. */
const MAX_NAMED = 6;
const NAMED_ROW = 3;
/** More worded tasks than this are offered in a menu. */
const MAX_LISTED = 5;

function withToken({ view }: Scene, id: TaskId, label: string): string {
  const token = view.tasks.find((task) => task.id === id)?.token;
  return token ? `${label} ${tokenMark(token)}` : label;
}

export function taskFace(scene: Scene, id: TaskId): Face {
  const { view, writer } = scene;
  if (isCard(id))
    return {
      emoji: writer.emoji(id),
      label: withToken(scene, id, writer.label('answer-card', { card: id })),
    };
  const seats = view.order.length;
  return {
    label: writer.label(taskText(id, seats)),
    description: writer.label('answer-difficulty', { difficulty: difficultyOf(id, seats) }),
  };
}

function taskChoice(scene: Scene, move: MoveOf<'take' | 'release'>): Choice {
  const { view, writer } = scene;
  const face = taskFace(scene, move.task);
  const isDummys = move.seat === view.dummy && view.now.phase === 'claim';
  const label = isDummys ? writer.label('answer-for-dummy', { task: markup(face.label) }) : face.label;
  const owner = view.tasks.find(({ id }) => id === move.task)?.owner ?? null;
  const held = move.type === 'take' &&
    owner !== null && { description: writer.label('answer-take.from', { seat: owner }) };
  return moveChoice(scene, move, { ...face, label, ...held });
}

const taskMenus = (scene: Scene, moves: readonly MoveOf<'take' | 'release'>[]): Block[] =>
  (['take', 'release'] as const).flatMap((type) =>
    menus(
      type,
      scene.writer.label(`answer-${type}.menu`),
      moves.filter((move) => move.type === type).map((move) => taskChoice(scene, move)),
    ),
  );

function cardButtons(scene: Scene, takes: readonly MoveOf<'take'>[]): Block[] {
  const isBrief = takes.length > MAX_NAMED;
  const buttons = takes.map((move) => {
    const { task } = move;
    const brief = isBrief && isCard(task) && { label: withToken(scene, task, `${rankOf(task)}`) };
    return moveButton(scene, move, { ...taskFace(scene, task), ...brief, ...primary });
  });
  return isBrief ? rows(buttons) : rows(buttons, NAMED_ROW);
}

/** A task in full, beside what its reader can do with it. */
function taskSection(scene: Scene, { id, owner }: TaskView, move?: MoveOf<'take' | 'release'>): Block {
  const { view, writer } = scene;
  if (id === null) return null;
  const text = writer.text(taskText(id, view.order.length));
  if (!move) {
    const label = owner === null ? writer.label('answer-take') : (writer.names[owner] ?? '');
    return { text, button: deadButton(`${id}`, label) };
  }
  if (move.type === 'take' && owner !== null)
    return {
      text,
      button: moveButton(scene, move, { label: writer.label('answer-take.from', { seat: owner }) }),
    };
  const face = { label: writer.label(`answer-${move.type}`), ...(move.type === 'take' && primary) };
  return { text, button: moveButton(scene, move, face) };
}

/** The ways to take a task or give one back. Where all claim at once, a task keeps its place whoever takes it. */
export function taskChoices(scene: Scene): Block[] {
  const { view, surface } = scene;
  const moves = movesOf(scene, 'take', 'release');
  const isClaim = view.now.phase === 'claim';
  if (!isClaim && moves.every(({ task }) => isCard(task))) return cardButtons(scene, movesOf(scene, 'take'));
  const own = moves.filter(({ seat }) => !isClaim || seat === view.seat);
  const moveOn = (task: TaskView) => own.find((move) => move.task === task.id);
  const listed = isClaim ? view.tasks : view.tasks.filter(moveOn);
  if (surface === 'notice' || listed.length > MAX_LISTED) return taskMenus(scene, moves);
  return [
    ...listed.map((task) => taskSection(scene, task, moveOn(task))),
    ...taskMenus(
      scene,
      moves.filter((move) => !own.includes(move)),
    ),
  ];
}
