import { phraseOf } from '../../library/phrases.ts';
import {
  type Call,
  type Card,
  cast,
  counted,
  describe,
  difficultyOf,
  factsOf,
  type Goal,
  hasRadio,
  isCard,
  isPlayed,
  lengthOf,
  type PhaseName,
  type Phrase,
  type PublicView,
  type Role,
  type Roles,
  rowsOf,
  type Seat,
  type TaskView,
  type Token,
  type Trick,
  taskText,
  trickNumber,
  tricksWon,
  type Verdict,
} from '../../rules/index.ts';

/** A task, or a goal of the whole mission, as the picture and its alt text both tell it. */
export interface Duty {
  readonly owner: Seat | 'crew' | null;
  /** A task that is a card: which one, or `down` while it is face down. */
  readonly card: Card | 'down' | null;
  readonly token?: Token;
  readonly text: Phrase;
  readonly status: Verdict['status'];
  readonly progress: Phrase | null;
}

export const isDealt = (view: PublicView): boolean => view.dealt.length > 0;

/** Whether the first lead has been reached. */
export const isUnderWay = (view: PublicView): boolean => view.plan.steps[view.step]?.phase === 'tricks';

const STAGES: Partial<Record<PhaseName, string>> = {
  deal: 'Dealing',
  tokens: 'Placing tokens',
  poll: 'Asking the crew',
  name: 'Choosing a seat',
  volunteer: 'Who volunteers?',
  announce: 'Announcing levels',
  predict: 'Predicting tricks',
  ready: 'Ready check',
  steer: 'Distress signal',
  distress: 'Passing cards',
};

export function stageOf(view: PublicView): string {
  if (view.ending) return view.ending.outcome === 'won' ? 'Won' : 'Lost';
  if (isUnderWay(view)) return `Trick ${trickNumber(view)} of ${lengthOf(factsOf(view))}`;
  return STAGES[view.now.phase] ?? 'Choosing tasks';
}

/** Once it is over, the deciding trick stays in the middle; the one before it may no longer be seen. */
export function tricksOnShow({ ending, trick, tricks }: PublicView): { now: Trick; last: Trick } {
  const last = tricks.at(-1) ?? [];
  return ending && trick.length === 0 ? { now: last, last: [] } : { now: trick, last };
}

/** Under a seat's name: its tricks, or before the first lead what it has just said. */
export function remarkOf(view: PublicView, seat: Seat): string | null {
  if (isUnderWay(view)) return counted(tricksWon(view, seat), 'trick');
  const said = <Row extends { seat: Seat }>(rows: readonly Row[]) => rowsOf(rows, seat).at(-1);
  const answer = (step: number) => said(view.answers.filter((row) => row.step === step))?.answer ?? null;
  switch (view.now.phase) {
    case 'poll':
      return answer(view.step);
    case 'name':
      return answer(view.plan.steps.findLastIndex(({ phase }, step) => phase === 'poll' && step < view.step));
    case 'announce': {
      const level = said(view.announced)?.level;
      return level === undefined ? null : level === null ? 'pass' : `level ${level}`;
    }
    case 'volunteer':
      return view.volunteers.includes(seat) ? 'yes' : null;
    case 'claim':
      return view.agreed.includes(seat) ? 'agreed' : null;
    case 'ready':
      return said(view.votes) ? 'ready' : null;
    default:
      return null;
  }
}

/** A seat's own token: `later` before the radio opens. It is `null` where the crew shares them. */
export type RadioToken = 'ready' | 'later' | 'used' | 'none' | null;

export function radioOf(view: PublicView, seat: Seat): { calls: Call[]; token: RadioToken } {
  const made = rowsOf(view.calls, seat);
  const calls = made.filter(({ card }) => !isPlayed(view, card));
  if (hasRadio(view, seat) && trickNumber(view) < view.radio.from) return { calls, token: 'later' };
  if (view.radio.shared !== undefined) return { calls, token: null };
  if (made.length > 0) return { calls, token: 'used' };
  return { calls, token: hasRadio(view, seat) ? 'ready' : 'none' };
}

function wordingOf({ id, level, prediction }: TaskView, seats: number): Phrase {
  if (id === null) return 'A face-down task';
  const text = phraseOf(taskText(id, seats));
  if (level !== undefined) return `${text}, with exactly ${counted(level, 'trick')} in all`;
  return typeof prediction === 'number' ? `Win exactly ${counted(prediction, 'trick')}, as predicted` : text;
}

export const taskDuties = (view: PublicView): Duty[] =>
  view.tasks.map((task, index) => {
    const { id, owner, token, level } = task;
    const seats = view.order.length;
    const objective = view.objectives.find((one) => one.task === index);
    const isOffered = owner === null && typeof id === 'number';
    const card = isCard(id) && level === undefined ? id : null;
    return {
      owner,
      card: id === null && view.plan.game === 'planet-nine' ? 'down' : card,
      token,
      text: wordingOf(task, seats),
      status: objective?.status ?? 'open',
      progress: isOffered
        ? `difficulty ${difficultyOf(id, seats)}`
        : objective?.progress
          ? phraseOf(objective.progress)
          : null,
    };
  });

function isCast(goal: Goal<Role>, roles: Roles): boolean {
  if ('goals' in goal) return goal.goals.every((part) => isCast(part, roles));
  return !('who' in goal) || goal.who === null || roles[goal.who] !== undefined;
}

/** The mission's own goals. The tokens show their order, so that goal is spelled out only once it is broken. */
export function goalDuties(view: PublicView): Duty[] {
  const crew = { owner: 'crew', card: null } as const;
  if (view.objectives.length === 0) {
    const roles = isDealt(view) ? view.roles : {};
    return view.plan.goals.map((goal) => ({
      ...crew,
      text: phraseOf(describe(isCast(goal, roles) ? cast(goal, roles) : goal)),
      status: 'open',
      progress: null,
    }));
  }
  return view.objectives.flatMap(({ goal, task, status, progress }) =>
    goal && task === undefined && (goal.type !== 'order' || status === 'failed')
      ? [{ ...crew, text: phraseOf(describe(goal)), status, progress: progress && phraseOf(progress) }]
      : [],
  );
}
