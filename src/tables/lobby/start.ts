import { phraseOf } from '../../library/phrases.ts';
import { nextMission } from '../../logbook/lines.ts';
import { refuse } from '../../refusal.ts';
import {
  GAMES,
  isComplete,
  LAST_MISSION,
  MAX_PLAYERS,
  MIN_PLAYERS,
  newAttempt,
  type Plan,
  planFor,
} from '../../rules/index.ts';
import { findCrew } from '../../store/crews.ts';
import { attemptsAt, hasPlayed, latestGame } from '../../store/logbook.ts';
import type { Context } from '../context.ts';
import { runOn } from '../play/moves.ts';
import { toLobby } from '../seating.ts';
import {
  type Attempt,
  attemptAt,
  attemptId,
  type Crew,
  isPlayer,
  type LogbookTag,
  playersAt,
  type Table,
} from '../table.ts';
import { crewChoiceAt, crewOfLobby, isMember, requireMember, startingCrew, withNamesAt } from './crew.ts';
import { resumeTraining, trainingOf } from './trainings.ts';

/** Where a crew has got to in the table's game: its next mission, or how many Academy rounds it has played. */
async function resumePoint(table: Table, crew: Crew | null, context: Context): Promise<number> {
  if (table.game !== 'academy') return crew ? nextMission(context.db, crew.id, table.game) : 1;
  return (crew && (await trainingOf(table, crew, context)))?.rounds.length ?? 0;
}

/** Finds the crew of those in the lobby, and where it has got to. */
export async function regrouped(table: Table, context: Context): Promise<Table> {
  if (table.attempt || table.closed) return table;
  const { db } = context;
  const crew = await crewOfLobby(table, context);
  const chosen = crew?.id === table.lobby.crew?.id ? table.lobby.choice : null;
  // A crew that was founded to enter results by hand is waiting for the rest of its members.
  const choice = chosen ?? (crew?.members.length === 1 && !(await hasPlayed(db, crew.id)) ? 'join' : null);
  const lobby = { ...table.lobby, crew, choice };
  const resuming = crewChoiceAt({ ...table, lobby }) === 'new' ? null : crew;
  const game = (lobby.followsCrew && resuming && (await latestGame(db, resuming.id, GAMES))) || table.game;
  const resume = await resumePoint({ ...table, game }, resuming, context);
  return { ...table, game, lobby: { ...lobby, resume } };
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

function marksOf(table: Table, { crew, plan }: Terms): LogbookTag[] {
  const { allTricks, allTokens, winnable } = table.options;
  const marks: (LogbookTag | false)[] = [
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
  const { training, after, plan } = terms;
  const crew = withNamesAt(table, terms.crew);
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
  const sitters = table.sitters.map((sitter) => (isPlayer(sitter) ? { ...sitter, selection: {} } : sitter));
  // A change of seats starts from this crew and this game.
  const crewName = table.lobby.crewName === null ? null : crew.name;
  const lobby = { ...table.lobby, crew, crewName, followsCrew: false };
  return runOn({ ...table, sitters, lobby, attempt }, context);
}

export async function start(lobby: Table, context: Context): Promise<Table> {
  if (lobby.attempt) refuse('already-started');
  if (lobby.sitters.length < MIN_PLAYERS) {
    refuse('too-few-players', { min: MIN_PLAYERS, max: MAX_PLAYERS });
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
  if (!ending) refuse('attempt-not-over');
  if (sameTasks && !mayKeepTasks(attempt)) refuse('tasks-cannot-be-kept');
  const won = ending.outcome === 'won';
  const crew = await findCrew(context.db, attempt.crew.id);
  if (!crew || ended.sitters.some(({ kind }) => kind === 'open') || (won && isLastMission(plan)))
    return toLobby(ended);
  const table = { ...ended, board: ended.board + 1 };
  const next = planAt(table, plan.players, plan.mission === null ? null : plan.mission + (won ? 1 : 0));
  const kept = { ...next, challenge: plan.challenge, tasks: tasks.map(({ id }) => id) };
  const isTrained = attempt.training && isComplete(attempt.training.value);
  const { training, sitters } = isTrained
    ? await resumeTraining(table, crew, context)
    : { ...table, training: attempt.training };
  return launch(
    { ...table, sitters },
    { crew, training, after: phraseOf(ending.reason), plan: sameTasks ? kept : next },
    context,
  );
}
