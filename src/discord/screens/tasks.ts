import {
  counted,
  describe,
  isCard,
  type ObjectiveView,
  type Phrase,
  type PublicView,
  type TaskView,
  taskText,
} from '../../rules/index.ts';
import { type Pen, tokenMark } from './text.ts';

const STATUS_MARKS = { open: '', met: ' ✅', failed: ' ❌' };

function withStanding(text: string, objective: ObjectiveView | undefined, pen: Pen): string {
  const progress = objective?.progress ? ` (${pen.say(objective.progress)})` : '';
  return `${text}${progress}${STATUS_MARKS[objective?.status ?? 'open']}`;
}

/** A task's wording, with its level or prediction. */
export function taskPhrase(
  { id, level, prediction }: Pick<TaskView, 'id' | 'level' | 'prediction'>,
  seats: number,
): Phrase {
  if (id === null) return 'A face-down task';
  const text = taskText(id, seats);
  if (level !== undefined) return `${text}, with exactly ${counted(level, 'trick')} in all`;
  return prediction === undefined ? text : `${text}: ${prediction}`;
}

const isShort = ({ id, level }: TaskView): boolean => id === null || (isCard(id) && level === undefined);

function taskEntry(view: PublicView, task: TaskView, pen: Pen): string {
  const objective = view.objectives.find((one) => one.task === view.tasks.indexOf(task));
  if (!isShort(task)) return withStanding(pen.say(taskPhrase(task, view.order.length)), objective, pen);
  const face = isCard(task.id) ? pen.card(task.id) : '❔';
  return withStanding(task.token ? `${face} ${tokenMark(task.token)}` : face, objective, pen);
}

/** The tasks by owner: card tasks share a line, and the others have one each. */
export function taskLines(view: PublicView, pen: Pen): string[] {
  return [...view.order, null].flatMap((owner) => {
    const tasks = view.tasks.filter((task) => task.owner === owner);
    const entries = tasks.map((task) => taskEntry(view, task, pen));
    const who = owner === null ? 'On offer' : pen.shortName(owner);
    if (tasks.length === 0) return [];
    if (tasks.every(isShort))
      return [`🎯 **${who}**${owner === null ? ':' : ' must win'} ${entries.join(', ')}`];
    return entries.map((entry) => `🎯 **${who}**: ${entry}`);
  });
}

/** The mission's own goals, which name their seats and show their progress from the first lead on. */
export function goalLines(view: PublicView, pen: Pen): string[] {
  const { goals } = view.plan;
  return goals.map((goal, index) => {
    const objective = view.objectives.at(index - goals.length);
    return `🎯 ${withStanding(pen.say(describe(objective?.goal ?? goal)), objective, pen)}`;
  });
}
