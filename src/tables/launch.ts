import {
  isComplete,
  LAST_MISSION,
  MAX_PLAYERS,
  MIN_PLAYERS,
  newAttempt,
  type Plan,
  planFor,
} from '../rules/index.ts';
import { findCrew } from '../store/crews.ts';
import { attemptsAt, hasPlayed } from '../store/logbook.ts';
import type { Context } from './context.ts';
import { crewChoiceAt, crewOfLobby, isMember, requireMember, startingCrew } from './crews.ts';
import { nextMission } from './logbook.ts';
import { runOn } from './play.ts';
import { refuse } from './refusal.ts';
import { toLobby } from './seating.ts';
import { type Attempt, attemptAt, attemptId, isPlayer, type Mark, playersAt, type Table } from './table.ts';
import { freshTraining, resumeTraining, trainingOf } from './trainings.ts';

/** Finds the crew of those in the lobby, and where it has got to. */
export async function regrouped(table: Table, context: Context): Promise<Table> {
  if (table.attempt || table.closed) return table;
  const crew = await crewOfLobby(table, context);
  const chosen = crew?.id === table.lobby.crew?.id ? table.lobby.choice : null;
  // A crew that was founded to enter results by hand is waiting for the rest of its members.
  const choice =
    chosen ?? (crew?.members.length === 1 && !(await hasPlayed(context.db, crew.id)) ? 'join' : null);
  const found = { ...table, lobby: { ...table.lobby, crew, choice } };
  const resuming = crewChoiceAt(found) === 'new' ? null : crew;
  const resume =
    table.game === 'academy'
      ? ((resuming && (await trainingOf(table, resuming, context))?.rounds.length) ?? 0)
      : ((resuming && (await nextMission(context.db, resuming.id, table.game))) ?? 1);
  return { ...found, lobby: { ...found.lobby, resume } };
}

function planAt({ game, options, lobby }: Table, players: number, mission: number | null): Plan {
  const { challenge, allTokens } = options;
  const what = lobby.difficulty === null ? { mission } : { difficulty: lobby.difficulty };
  return planFor({ game, players, challenge, allTokens, ...what });
}

/** What the lobby would start. */
export const lobbyPlan = (table: Table, players: number): Plan =>
  planAt(table, players, table.lobby.mission ?? table.lobby.resume);

type Terms = Pick<Attempt, 'crew' | 'training' | 'after'> & { readonly plan: Plan };

function marksOf(table: Table, { crew, plan }: Terms): Mark[] {
  const { allTricks, allTokens, winnable } = table.options;
  const marks: (Mark | false)[] = [
    table.sitters.some(({ kind }) => kind === 'ai') && 'ai',
    playersAt(table).some(({ id }) => !isMember(crew, id)) && 'guest',
    plan.challenge && 'challenge',
    allTricks && 'all-tricks',
    allTokens && plan.game === 'academy' && 'all-tokens',
    winnable && 'winnable',
  ];
  return marks.filter((mark) => mark !== false);
}

async function launch(table: Table, terms: Terms, context: Context): Promise<Table> {
  const { crew, training, after, plan } = terms;
  requireMember(crew, playersAt(table));
  const before =
    training?.value.rounds.length ?? (await attemptsAt(context.db, crew.id, plan.game, plan.mission));
  const attempt: Attempt = {
    id: attemptId(table.id, table.board),
    crew,
    number: before + 1,
    state: newAttempt(plan, training?.value.held),
    training,
    marks: marksOf(table, terms),
    after,
    holders: table.sitters.flatMap((sitter, seat) => (isPlayer(sitter) ? [{ userId: sitter.id, seat }] : [])),
    pondered: [],
    movedAt: context.now,
    logged: 0,
    unlogged: [],
    finale: null,
  };
  const sitters = table.sitters.map((sitter) => (isPlayer(sitter) ? { ...sitter, desk: {} } : sitter));
  return runOn({ ...table, sitters, attempt }, context);
}

export async function start(lobby: Table, context: Context): Promise<Table> {
  if (lobby.attempt) refuse('This table has already started.');
  if (lobby.sitters.length < MIN_PLAYERS) {
    refuse(
      `The Crew is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players. Wait for someone to join, or press Add AI.`,
    );
  }
  const table = await regrouped(lobby, context);
  const crew = await startingCrew(table, context);
  const { training, sitters } =
    table.game === 'academy' ? await resumeTraining(table, crew, context) : { ...table, training: null };
  return launch(
    { ...table, sitters },
    { crew, training, after: null, plan: lobbyPlan(table, sitters.length) },
    context,
  );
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
export async function goOn(ended: Table, sameTasks: boolean, context: Context): Promise<Table> {
  const attempt = attemptAt(ended);
  const { ending, plan, tasks } = attempt.state;
  if (!ending) refuse('This attempt is still under way.');
  if (sameTasks && !mayKeepTasks(attempt)) refuse('These tasks cannot be kept for another try.');
  const won = ending.outcome === 'won';
  const crew = await findCrew(context.db, attempt.crew.id);
  if (!crew || ended.sitters.some(({ kind }) => kind === 'open') || (won && isLastMission(plan)))
    return toLobby(ended);
  const table = { ...ended, board: ended.board + 1 };
  const next = planAt(table, plan.players, plan.mission === null ? null : plan.mission + (won ? 1 : 0));
  const kept = { ...next, challenge: plan.challenge, tasks: tasks.map(({ id }) => id) };
  const isTrained = attempt.training && isComplete(attempt.training.value);
  const training = isTrained ? freshTraining(table, context) : attempt.training;
  return launch(table, { crew, training, after: ending.reason, plan: sameTasks ? kept : next }, context);
}
