import { type Message, message } from '../message.ts';
import {
  type Card,
  cast,
  describe,
  difficultyOf,
  factsOf,
  type Goal,
  isCard,
  judge,
  type PublicView,
  predictionOf,
  progress,
  type Role,
  type Roles,
  shortProgress,
  type TaskView,
  type Token,
  taskGoal,
  taskShortText,
  taskText,
} from '../rules/index.ts';
import { isDealt } from './seats.ts';
import type { GoalPresentation, TaskPresentation } from './table-types.ts';
import type { Words } from './wording.ts';

type Wordings = Pick<GoalPresentation, 'text' | 'short'>;

/** An Academy task's level is told beside it, so it is in the task's words only where the task asks nothing else. */
function wordingsOf({ id, level, prediction }: TaskView, seats: number, { wording }: Words): Wordings {
  if (id === null) {
    const text = wording(message('table-task-face-down'));
    return { text, short: text };
  }
  const terms = predictionOf(id)
    ? { level, prediction: prediction === 'secret' ? undefined : prediction }
    : {};
  return { text: wording(taskText(id, seats, terms)), short: wording(taskShortText(id, seats, terms)) };
}

function tokenMessage(token: Token): Message {
  if (token === 'last') return message('table-token-last');
  if (token.startsWith('>')) return message('table-token-arrows', { arrows: token.length });
  return message('table-token', { place: Number(token) });
}

const presentProgress = (sofar: Message | null | undefined, { text }: Words) => ({
  progress: sofar ? text(sofar) : null,
  figures: sofar ? text(shortProgress(sofar)) : null,
});

/** Without the count of tricks, which the level tells. */
function academyProgress(view: PublicView, { id, owner }: TaskView): Message | null {
  if (id === null || owner === null) return null;
  return progress(cast(taskGoal(id, view.order.length), { ...view.roles, owner }), factsOf(view));
}

/** Task cards that went to their owners, but at a time that their tokens forbid. */
function wonOutOfOrder(view: PublicView): Card[] {
  return view.objectives.flatMap(({ goal, task, status }) => {
    if (!goal || task !== undefined || status !== 'failed') return [];
    const verdict = judge(goal, factsOf(view));
    if (goal.type === 'finale') return goal.card;
    return (goal.type === 'order' && verdict.status === 'failed' && verdict.card) || [];
  });
}

export function presentTasks(view: PublicView, words: Words): TaskPresentation[] {
  const seats = view.order.length;
  const outOfOrder = wonOutOfOrder(view);
  return view.tasks.map((task, index) => {
    const { id, owner, level, token = null } = task;
    const card = isCard(id) ? id : null;
    const objective = view.objectives.find((one) => one.task === index);
    const sofar = objective && (level === undefined ? objective.progress : academyProgress(view, task));
    return {
      status: card && outOfOrder.includes(card) ? 'failed' : (objective?.status ?? 'open'),
      owner,
      card,
      isFaceDown: id === null,
      token,
      tokenText: token && words.text(tokenMessage(token)),
      difficulty: owner === null && typeof id === 'number' ? difficultyOf(id, seats) : null,
      ...wordingsOf(task, seats, words),
      ...presentProgress(sofar, words),
    };
  });
}

function isCast(goal: Goal<Role>, roles: Roles): boolean {
  if ('goals' in goal) return goal.goals.every((part) => isCast(part, roles));
  return !('who' in goal) || goal.who === null || roles[goal.who] !== undefined;
}

/** The mission's own goals, which name their seats as soon as those are known. */
export function presentGoals(view: PublicView, words: Words): GoalPresentation[] {
  const { goals } = view.plan;
  const roles = isDealt(view) ? view.roles : {};
  return goals.map((goal, index) => {
    const objective = view.objectives.at(index - goals.length);
    const text = words.wording(describe(isCast(goal, roles) ? cast(goal, roles) : goal));
    return {
      status: objective?.status ?? 'open',
      text,
      short: text,
      ...presentProgress(objective?.progress, words),
    };
  });
}
