import { type Message, message } from '../message.ts';
import {
  cast,
  describe,
  difficultyOf,
  type Goal,
  isCard,
  type ObjectiveView,
  type PublicView,
  predictionOf,
  type Role,
  type Roles,
  type TaskView,
  type Token,
  taskText,
} from '../rules/index.ts';
import { isDealt } from './seats.ts';
import type { GoalPresentation, TaskPresentation } from './table-types.ts';
import type { Words } from './wording.ts';

function taskMessage({ id, level, prediction }: TaskView, seats: number): Message {
  if (id === null) return message('table-task-face-down');
  if (predictionOf(id) && level !== undefined) return message('table-task-tricks', { tricks: level });
  if (typeof prediction === 'number') return message('table-task-predicted', { tricks: prediction });
  return taskText(id, seats);
}

function tokenMessage(token: Token): Message {
  if (token === 'last') return message('table-token-last');
  if (token.startsWith('>')) return message('table-token-arrows', { arrows: token.length });
  return message('table-token', { place: Number(token) });
}

function presentGoal(text: Message, objective: ObjectiveView | undefined, words: Words): GoalPresentation {
  const progress = objective?.progress ? words.text(objective.progress) : null;
  const wording = words.wording(text);
  return { status: objective?.status ?? 'open', text: wording, short: wording, progress, figures: progress };
}

export const presentTasks = (view: PublicView, words: Words): TaskPresentation[] =>
  view.tasks.map((task, index) => {
    const { id, owner, token = null } = task;
    const seats = view.order.length;
    const objective = view.objectives.find((one) => one.task === index);
    return {
      ...presentGoal(taskMessage(task, seats), objective, words),
      owner,
      card: isCard(id) ? id : null,
      isFaceDown: id === null,
      token,
      tokenText: token && words.text(tokenMessage(token)),
      difficulty: owner === null && typeof id === 'number' ? difficultyOf(id, seats) : null,
    };
  });

function isCast(goal: Goal<Role>, roles: Roles): boolean {
  if ('goals' in goal) return goal.goals.every((part) => isCast(part, roles));
  return !('who' in goal) || goal.who === null || roles[goal.who] !== undefined;
}

/** The mission's own goals, which name their seats as soon as those are known. */
export function presentGoals(view: PublicView, words: Words): GoalPresentation[] {
  const { goals } = view.plan;
  const roles = isDealt(view) ? view.roles : {};
  return goals.map((goal, index) => {
    const text = describe(isCast(goal, roles) ? cast(goal, roles) : goal);
    return presentGoal(text, view.objectives.at(index - goals.length), words);
  });
}
