import {
  atDraft,
  atFirstLead,
  difficultyOf,
  leftOf,
  type Plan,
  type Position,
  planFor,
  predictionOf,
  type Role,
  type Roles,
  type State,
  type Step,
} from '../rules/index.ts';
import { type GameRecord, RecordError, type RecordTask } from './record.ts';

/** The rules that the record was played under. */
export function planOf({ game, mission, challenge, hands, dummy, radio }: GameRecord): Plan {
  const plan = planFor({ game, mission, challenge, players: hands.length - (dummy === undefined ? 0 : 1) });
  return { ...plan, radio: { ...plan.radio, ...radio } };
}

function rolesOf(record: GameRecord): Roles {
  const { hands, roles } = record;
  const located = planOf(record).steps.find((step) => step.phase === 'locate');
  if (!located) return { ...roles };
  const holder = hands.findIndex((hand) => hand.includes(located.card));
  return { chosen: leftOf([...hands.keys()], holder), ...roles };
}

function roleNamedBy(step: Step): Role[] {
  return step.phase === 'name' && step.to !== 'all-tasks' && step.to !== 'next-task' ? [step.to] : [];
}

/** The roles that the mission's goals are about, and that the record does not give. */
export function missingRoles(record: GameRecord): Role[] {
  const { steps, goals } = planOf(record);
  const given: Roles = record.roles ?? {};
  return goals.length > 0 ? steps.flatMap(roleNamedBy).filter((role) => given[role] === undefined) : [];
}

function taskOf({ game, hands }: GameRecord, row: RecordTask): Position['tasks'][number] {
  const { seat, card, task, token, prediction } = row;
  const id = card ?? task;
  if (id === undefined) throw new RecordError('a task needs a card or a task number');
  return {
    id,
    owner: seat ?? null,
    ...(token && { token }),
    ...(game === 'academy' && { level: task ? difficultyOf(task, hands.length) : row.level }),
    ...(game === 'deep-sea' && predictionOf(id) && prediction !== undefined && { prediction }),
  };
}

const positionOf = (record: GameRecord): Position => ({
  hands: record.hands,
  tasks: record.tasks.map((task) => taskOf(record, task)),
  roles: rolesOf(record),
  dummy: record.dummy,
});

/** The attempt at its first lead. The seats keep the record's numbers. */
export const stateOf = (record: GameRecord): State => atFirstLead(planOf(record), positionOf(record));

/**
 * The attempt just after its deal, for a record that may be undrafted: missing roles are named, tasks
 * without a seat are drafted, predictions are made, and then comes the ready check.
 */
export function stateAtDraft(record: GameRecord, { distress = false } = {}): State {
  const plan = planOf(record);
  const ready = plan.steps.findIndex((step) => step.phase === 'ready');
  const assigning = plan.steps.slice(1, ready);
  const naming = missingRoles(record).length > 0 ? assigning : [];
  const draft = assigning.find((step) => step.phase === 'draft') ?? { phase: 'draft' };
  const steps: Step[] = [{ phase: 'deal' }, ...naming, draft, ...plan.steps.slice(ready)];
  const terms = { steps, distress: plan.distress && distress, handOver: false, faceDown: false };
  return atDraft({ ...plan, ...terms }, positionOf(record));
}
