/** `crew-bot`: the three games, as pure functions over plain data. */
import * as rules from '../rules/index.ts';
import type { Phrase } from './english.ts';
import { phraseOf, refusalOf } from './phrases.ts';
import {
  giving,
  type PublicView,
  publicViewOut,
  type Result,
  reading,
  type SeatView,
  type State,
  seatViewOut,
  stateIn,
  stateOut,
  type Verdict,
  verdictOut,
} from './states.ts';

export type {
  Action,
  ActionOf,
  Answer,
  Call,
  Campaign,
  Candidates,
  Card,
  Cards,
  Chance,
  Choice,
  Colour,
  Direction,
  DistressVote,
  Exchange,
  Facts,
  Game,
  Goal,
  HeldTask,
  Hold,
  Mark,
  Move,
  Objective,
  Order,
  PhaseName,
  Plan,
  Play,
  Position,
  Question,
  RadioRules,
  Random,
  Range,
  Rank,
  Role,
  Roles,
  Round,
  Seat,
  Secrets,
  Sharing,
  Stack,
  Step,
  StepOf,
  Suit,
  Task,
  TaskId,
  TaskTerms,
  TaskView,
  Token,
  Training,
  TrainingView,
  Trick,
  TrickNumber,
  TrickPattern,
  Twist,
} from '../rules/index.ts';
export {
  barsCommander,
  beats,
  bySuit,
  CAMPAIGN_LENGTH,
  CHALLENGE_DECK,
  COLOUR_CARDS,
  COLOURS,
  COMMANDER_CARD,
  cast,
  DECK,
  DIRECTIONS,
  deckOf,
  difficultyOf,
  failedRounds,
  fitsAcademy,
  following,
  GAMES,
  hasExchanged,
  hasRow,
  includes,
  isAside,
  isCard,
  isComplete,
  isSameTrick,
  isTrump,
  LAST_MISSION,
  LEVELS,
  leftOf,
  lengthOf,
  MARKS,
  MAX_ONE_OFF_DIFFICULTY,
  MAX_PLAYERS,
  MIN_PLAYERS,
  markOf,
  needsRedeal,
  newTraining,
  objectivesOf,
  partsOf,
  pick,
  planFor,
  predictionOf,
  QUESTIONS,
  RANKS,
  rankOf,
  remainingOf,
  rightOf,
  rowsOf,
  STACKS,
  SUITS,
  sameMove,
  seatsFor,
  seeded,
  sharingOf,
  shuffled,
  sorted,
  startingAt,
  suitOf,
  TASK_NUMBERS,
  TOKENS,
  TOP_LEVEL,
  TRUMP,
  TRUMPS,
  taskGoal,
  tokenSign,
  trainingView,
  USUAL_RADIO,
  winnerOf,
  winningPlay,
  without,
} from '../rules/index.ts';
export {
  capitalised,
  cardName,
  counted,
  GAME_NAMES,
  listed,
  type Phrase,
  say,
  suitName,
  type Voice,
  wordsOf,
} from './english.ts';
export type { Ending, ObjectiveView, Open, PublicView, Result, SeatView, State, Verdict } from './states.ts';

export const actions = reading(rules.actions);
export const afterRound = reading(rules.afterRound);
export const awaiting = reading(rules.awaiting);
export const chance = reading(rules.chance);
export const controllerOf = reading(rules.controllerOf);
export const distressAsked = reading(rules.distressAsked);
export const factsOf = reading(rules.factsOf);
export const forced = reading(rules.forced);
export const handAtFirstLead = reading(rules.handAtFirstLead);
export const handBefore = reading(rules.handBefore);
export const handOf = reading(rules.handOf);
export const hasRadio = reading(rules.hasRadio);
export const isPlayed = reading(rules.isPlayed);
export const isRadioOpen = reading(rules.isRadioOpen);
export const momentOf = reading(rules.momentOf);
export const playersOf = reading(rules.playersOf);
export const poolOf = reading(rules.poolOf);
export const seatsOf = reading(rules.seatsOf);
export const stacksOf = reading(rules.stacksOf);
export const stepOf = reading(rules.stepOf);
export const tasksOf = reading(rules.tasksOf);
export const trickNumber = reading(rules.trickNumber);
export const tricksWon = reading(rules.tricksWon);
export const turnOf = reading(rules.turnOf);
export const unowned = reading(rules.unowned);

export const atDraft = giving(rules.atDraft);
export const atFirstLead = giving(rules.atFirstLead);
export const exchange = giving(rules.exchange);
export const newAttempt = giving(rules.newAttempt);
export const withTask = giving(rules.withTask);
export const withNews = (state: State, news: Phrase): State => ({ ...state, news: [...state.news, news] });

/** The next state, or why the action cannot be taken. */
export function apply(state: State, action: rules.Action): Result {
  const result = rules.apply(stateIn(state), action);
  return 'state' in result
    ? { state: stateOut(result.state) }
    : { refusal: refusalOf(result.refusal, state.plan.game) };
}

export const publicView = (state: State): PublicView => publicViewOut(rules.publicView(stateIn(state)));
export const view = (state: State, seat: rules.Seat): SeatView =>
  seatViewOut(rules.view(stateIn(state), seat));

export const judge = (goal: rules.Goal, facts: rules.Facts): Verdict => verdictOut(rules.judge(goal, facts));
export const verdictOn = (...args: Parameters<typeof rules.verdictOn>): Verdict =>
  verdictOut(rules.verdictOn(...args));

export function progress(goal: rules.Goal, facts: rules.Facts): Phrase | null {
  const note = rules.progress(goal, facts);
  return note && phraseOf(note);
}

export const describe = (goal: rules.Goal<rules.Role> | rules.Goal): Phrase => phraseOf(rules.describe(goal));
export const describeAll = (goals: readonly rules.Goal<rules.Role>[]): Phrase[] =>
  rules.describeAll(goals).map(phraseOf);
export const taskText = (id: rules.TaskId, seats: number): Phrase => phraseOf(rules.taskText(id, seats));
export const briefing = (plan: rules.Plan): Phrase => phraseOf(rules.briefing(plan));
export const briefingLines = (plan: rules.Plan): Phrase[] => rules.briefingLines(plan).map(phraseOf);
export const radioLines = (radio: rules.RadioRules): Phrase[] => rules.radioLines(radio).map(phraseOf);
