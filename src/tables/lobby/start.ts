import { isMember, requireMember } from '../../crews/crew.ts';
import type { LogbookTag } from '../../logbook/entry.ts';
import { refuse } from '../../refusal.ts';
import {
  isComplete,
  LAST_MISSION,
  MAX_PLAYERS,
  MIN_PLAYERS,
  newAttempt,
  type Plan,
  planFor,
} from '../../rules/index.ts';
import type { Context } from '../context.ts';
import type { CrewFacts, StoredFacts } from '../facts.ts';
import { runOn } from '../play/moves.ts';
import { withNoteOfEnding } from '../play/notes.ts';
import { toLobby } from '../seating.ts';
import { type Attempt, attemptAt, attemptId, isPlayer, playersAt, type Table } from '../table.ts';
import { startingCrew, withLobbyCrew, withNamesAt } from './crew.ts';
import { resumeTraining } from './trainings.ts';

function planAt({ game, options, lobby }: Table, players: number, mission: number | null): Plan {
  const { challenge, allTokens } = options;
  const what = lobby.difficulty === null ? { mission } : { difficulty: lobby.difficulty };
  return planFor({ game, players, challenge, allTokens, ...what });
}

/** What the lobby would start. */
export const lobbyPlan = (table: Table, players: number): Plan =>
  planAt(table, players, table.lobby.mission ?? table.lobby.resume);

type Terms = Pick<Attempt, 'crew' | 'training'> & { readonly plan: Plan };

function tagsOf(table: Table, { crew, plan }: Terms): LogbookTag[] {
  const { allTricks, allTokens, winnable } = table.options;
  const tags: (LogbookTag | false)[] = [
    table.sitters.some(({ kind }) => kind === 'ai') && 'ai',
    playersAt(table).some(({ id }) => !isMember(crew, id)) && 'guest',
    plan.challenge && 'challenge',
    allTricks && 'all-tricks',
    allTokens && plan.game === 'academy' && 'all-tokens',
    winnable && 'winnable',
  ];
  return tags.filter((tag) => tag !== false);
}

function launch(table: Table, terms: Terms, facts: CrewFacts | null, context: Context): Table {
  const { training, plan } = terms;
  const crew = withNamesAt(table, terms.crew);
  requireMember(crew, playersAt(table));
  if (training && facts?.training?.elsewhere?.isOpen) refuse('training-elsewhere');
  const tried = facts?.attempts.find(({ game, mission }) => game === plan.game && mission === plan.mission);
  const before = training?.value.rounds.length ?? tried?.count ?? 0;
  const attempt: Attempt = {
    id: attemptId(table.id, table.board),
    crew,
    number: before + 1,
    state: newAttempt(plan, training?.value.held),
    training,
    tags: tagsOf(table, terms),
    holders: table.sitters.flatMap((sitter, seat) => (isPlayer(sitter) ? [{ userId: sitter.id, seat }] : [])),
    radioAsked: [],
    movedAt: context.now,
    logged: 0,
    unlogged: [],
    choices: [],
    undos: 0,
    finale: null,
  };
  const sitters = table.sitters.map((sitter) => (isPlayer(sitter) ? { ...sitter, selection: {} } : sitter));
  // A change of seats starts from this crew and this game.
  const crewName = table.lobby.crewName === null ? null : crew.name;
  const lobby = { ...table.lobby, crew, crewName, followsCrew: false };
  return runOn({ ...table, sitters, lobby, attempt }, context);
}

export function start(lobby: Table, facts: StoredFacts, context: Context): Table {
  if (lobby.attempt) refuse('already-started');
  if (lobby.sitters.length < MIN_PLAYERS) {
    refuse('too-few-players', { min: MIN_PLAYERS, max: MAX_PLAYERS });
  }
  const table = withLobbyCrew(lobby, facts.crew);
  const crew = startingCrew(table, { ...context, takenNames: facts.takenNames });
  const known = facts.crew?.crew.id === crew.id ? facts.crew : null;
  const { training, sitters } =
    table.game === 'academy' ? resumeTraining(table, known, context) : { ...table, training: null };
  const terms = { crew, training, plan: lobbyPlan(table, sitters.length) };
  return launch({ ...table, sitters }, terms, known, context);
}

/** Only drawn tasks can be kept, and not those that started face down. */
export const mayKeepTasks = ({ state: { plan, tasks, ending } }: Attempt): boolean =>
  ending?.outcome === 'lost' &&
  !plan.faceDown &&
  tasks.length > 0 &&
  ('difficulty' in plan.draw || plan.draw.count > 0);

/** Whether winning this attempt leaves no mission to go on to. */
export const isLastMission = ({ game, mission }: Plan): boolean =>
  game !== 'academy' && mission === LAST_MISSION[game];

/** On from an ending: to the next mission or round, or to another try. */
export function goOn(
  ended: Table,
  sameTasks: boolean,
  { crew: facts }: StoredFacts,
  context: Context,
): Table {
  const attempt = attemptAt(ended);
  const { ending, plan, tasks } = attempt.state;
  if (!ending) refuse('attempt-not-over');
  if (sameTasks && !mayKeepTasks(attempt)) refuse('tasks-cannot-be-kept');
  const won = ending.outcome === 'won';
  const crew = facts?.crew;
  if (!crew || ended.sitters.some(({ kind }) => kind === 'open') || (won && isLastMission(plan)))
    return toLobby(ended);
  const table = withNoteOfEnding({ ...ended, board: ended.board + 1 }, context.now);
  const next = planAt(table, plan.players, plan.mission === null ? null : plan.mission + (won ? 1 : 0));
  const kept = { ...next, challenge: plan.challenge, tasks: tasks.map(({ id }) => id) };
  const isTrained = attempt.training && isComplete(attempt.training.value);
  const { training, sitters } = isTrained
    ? resumeTraining(table, facts, context)
    : { ...table, training: attempt.training };
  return launch({ ...table, sitters }, { crew, training, plan: sameTasks ? kept : next }, facts, context);
}
