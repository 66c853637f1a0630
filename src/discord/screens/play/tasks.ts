import { phraseOf } from '../../../library/phrases.ts';
import {
  counted,
  describe,
  isCard,
  type ObjectiveView,
  type Phrase,
  type PublicView,
  type Seat,
  type TaskView,
  taskText,
} from '../../../rules/index.ts';
import { lines } from '../parts.ts';
import { type Pen, small, tokenMark } from '../text.ts';

/** With more than this, a panel has other seats' tasks in small print. */
const FEW_TASKS = 3;

const STATUS_MARKS = { open: '🎯', met: '✅', failed: '❌' };

/** Their progress comes and goes, or grows, so it has a line of its own rather than rewrap the goal's. */
const isRestless = ({ goal }: ObjectiveView): boolean =>
  goal?.type === 'balance'
    ? goal.of !== undefined
    : ['trumps-win', 'stay-ahead', 'any'].includes(goal?.type ?? '');

/** A goal in words. Its mark comes first and is swapped, not added, so that the line keeps its length. */
function worded(text: string, objective: ObjectiveView | undefined, pen: Pen): string {
  const line = `${STATUS_MARKS[objective?.status ?? 'open']} ${text}`;
  const progress = objective?.progress && pen.say(objective.progress);
  if (objective && isRestless(objective)) return lines(line, small(progress ?? 'nothing so far'));
  return progress ? `${line} · *${progress}*` : line;
}

/** A task's wording, with its level or prediction. */
function taskPhrase(
  { id, level, prediction }: Pick<TaskView, 'id' | 'level' | 'prediction'>,
  seats: number,
): Phrase {
  if (id === null) return 'A face-down task';
  const text = phraseOf(taskText(id, seats));
  if (level !== undefined) return `${text}, with exactly ${counted(level, 'trick')} in all`;
  return typeof prediction === 'number' ? `${text}: ${prediction}` : text;
}

const isShort = ({ id, level }: TaskView): boolean => id === null || (isCard(id) && level === undefined);

const objectiveOf = (view: PublicView, task: TaskView): ObjectiveView | undefined =>
  view.objectives.find((one) => one.task === view.tasks.indexOf(task));

const faceOf = ({ id }: TaskView, pen: Pen): string => (isCard(id) ? pen.card(id) : '❔');
const tokenOf = ({ token }: TaskView): string => (token ? `**${tokenMark(token)}**` : '');

/** On a panel in play, a tick takes the place of a card that is won, so that the line keeps its length. */
function cardEntry(view: PublicView, task: TaskView, pen: Pen, isSteady: boolean): string {
  const status = objectiveOf(view, task)?.status ?? 'open';
  const [face, token] = [faceOf(task, pen), tokenOf(task)];
  if (status === 'open') return face + token;
  return isSteady ? STATUS_MARKS[status] + token : face + token + STATUS_MARKS[status];
}

function linesOfOwner(view: PublicView, owner: Seat | null, pen: Pen, reader?: Seat): string[] {
  const tasks = view.tasks.filter((task) => task.owner === owner);
  const who = `**${owner === null ? 'On offer' : owner === reader ? 'You' : pen.shortName(owner)}**`;
  const wording = (task: TaskView) => pen.say(taskPhrase(task, view.order.length));
  if (tasks.length === 0) return [];
  if (tasks.every(isShort)) {
    if (tasks.every((task) => objectiveOf(view, task)?.status === 'met'))
      return [
        `✅ ${who} ${owner === reader ? 'have' : 'has'} won ${tasks.map((task) => faceOf(task, pen) + tokenOf(task)).join(' ')}`,
      ];
    const cards = tasks.map((task) => cardEntry(view, task, pen, reader !== undefined && !view.ending));
    return [`🎯 ${who}${owner === null ? ':' : ' must win'} ${cards.join(' ')}`];
  }
  if (owner === null) return [`🎯 ${who}`, ...tasks.map((task) => `• ${wording(task)}`)];
  const entries = tasks.map((task) => worded(`${who}: ${wording(task)}`, objectiveOf(view, task), pen));
  const isAside = reader !== undefined && owner !== reader && view.tasks.length > FEW_TASKS;
  return isAside ? entries.map(small) : entries;
}

/** The tasks by owner: card tasks share a line, and the others have one each. A reader's own come last, nearest their hand. */
export function taskLines(view: PublicView, pen: Pen, reader?: Seat): string[] {
  const owners = view.order.toSorted((a, b) => Number(a === reader) - Number(b === reader));
  return [...owners, null].flatMap((owner) => linesOfOwner(view, owner, pen, reader));
}

/** The mission's own goals, which name their seats and show their progress from the first lead on. */
export function goalLines(view: PublicView, pen: Pen): string[] {
  const { goals } = view.plan;
  return goals.map((goal, index) => {
    const objective = view.objectives.at(index - goals.length);
    return worded(pen.say(describe(objective?.goal ?? goal)), objective, pen);
  });
}
