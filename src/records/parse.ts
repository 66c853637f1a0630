import {
  COMMANDER_CARD,
  deckOf,
  difficultyOf,
  isTrump,
  LAST_MISSION,
  LEVELS,
  lengthOf,
  MAX_PLAYERS,
  predictionOf,
  rightOf,
  STACKS,
} from '../rules/index.ts';
import { missingRoles } from './position.ts';
import { type GameRecord, RecordError, type RecordTask, shapeOf } from './record.ts';

const listed = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export interface ParseOptions {
  /** Lets owners, roles and predictions be missing, for `stateAtDraft` to settle. */
  readonly undrafted?: boolean;
}

const MIN_SEATS = 3;
/** Far more than a game has. Checking each entry of a list of any length could take all the memory there is. */
const MAX_ENTRIES = 1000;
const MAX_HANDS = 20;

function demand(holds: unknown, cause: string): asserts holds {
  if (!holds) throw new RecordError(cause);
}

const repeated = <T>(items: readonly (T | undefined)[]): T | undefined =>
  items.find((item, index) => item !== undefined && items.indexOf(item) < index);

const deckIn = ({ challenge = false }: GameRecord) => deckOf({ challenge });

function checkLengths(value: unknown): void {
  const check = (name: string, list: unknown, limit = MAX_ENTRIES) => {
    const length = Array.isArray(list) ? list.length : 0;
    demand(length <= limit, `${name} has ${length} entries, and the limit is ${limit}`);
  };
  const { hands, tasks, calls, draws, plays }: Record<string, unknown> = Object(value);
  for (const [name, list] of Object.entries({ tasks, calls, draws, plays })) check(name, list);
  check('hands', hands, MAX_HANDS);
  if (Array.isArray(hands)) for (const [seat, hand] of hands.entries()) check(`hands[${seat}]`, hand);
}

function checkGame({ game, mission, challenge, hands, dummy }: GameRecord): void {
  const seats = hands.length;
  const counts = `${MIN_SEATS} to ${MAX_PLAYERS} seats (two players have the dummy as a third)`;
  demand(seats >= MIN_SEATS && seats <= MAX_PLAYERS, `hands must list ${counts}, not ${seats}`);
  const isTrio = game === 'planet-nine' && seats === MIN_SEATS && dummy === undefined;
  demand(!challenge || isTrio, 'the challenge is for three players in Planet Nine');
  if (mission === undefined) return;
  demand(game !== 'academy', 'the Academy has no missions');
  const last = LAST_MISSION[game];
  demand(
    mission <= last,
    `${game === 'deep-sea' ? 'Deep Sea' : 'Planet Nine'} has no mission ${mission}: the last is ${last}`,
  );
}

function checkHands(record: GameRecord): void {
  const deck = deckIn(record);
  const dealt = record.hands.flat();
  const twice = repeated(dealt);
  demand(!twice, `${twice} is dealt twice`);
  const stray = dealt.find((card) => !deck.includes(card));
  demand(!stray, `${stray} is dealt, but the challenge leaves it out`);
  const missing = deck.filter((card) => !dealt.includes(card));
  demand(missing.length === 0, `no hand holds ${listed(missing, 'disjunction')}`);
  const sizes = record.hands.map((hand) => hand.length);
  const isEven = Math.max(...sizes) - Math.min(...sizes) <= 1;
  demand(isEven, `the hands hold ${listed(sizes.map(String))} cards, which is not an even deal`);
}

function checkSeats({ hands, tasks, roles = {}, calls = [], dummy }: GameRecord): void {
  const named = [...[...tasks, ...calls].map(({ seat }) => seat), ...Object.values(roles), dummy];
  const stray = named.find((seat) => seat !== undefined && seat >= hands.length);
  demand(stray === undefined, `there is no seat ${stray}: the seats are 0 to ${hands.length - 1}`);
  demand(roles.first === undefined || roles.first !== roles.last, 'roles.first and roles.last must differ');
  if (dummy === undefined) return;
  demand(
    hands[dummy]?.length === 2 * STACKS,
    `the dummy must be one of three seats, with ${2 * STACKS} cards`,
  );
  const commander = hands.findIndex((hand) => hand.includes(COMMANDER_CARD));
  const isPlaced = dummy === rightOf([...hands.keys()], commander);
  demand(isPlaced, `the dummy must sit just before the holder of ${COMMANDER_CARD}`);
}

function checkCardTask(record: GameRecord, { card, level }: RecordTask, name: string): void {
  demand(card, `${name} needs a card`);
  demand(deckIn(record).includes(card), `${name} is ${card}, which the challenge leaves out`);
  if (record.game === 'academy') demand(level, `${name} is a card, so it needs a level`);
  else demand(!isTrump(card), `${name} is ${card}, but a task is a colour card`);
}

function checkNumberedTask(record: GameRecord, { task, level, prediction }: RecordTask, name: string): void {
  demand(task, `${name} needs a task number${record.game === 'academy' ? ', or a card and a level' : ''}`);
  const seats = record.hands.length;
  const length = lengthOf({ seats, deck: deckIn(record) });
  demand((prediction ?? 0) <= length, `${name} predicts ${prediction} tricks, but there are only ${length}`);
  if (record.game !== 'academy') return;
  const difficulty = difficultyOf(task, seats);
  demand(LEVELS.includes(difficulty), `${name} has difficulty ${difficulty}, which the Academy does not use`);
  demand((level ?? difficulty) === difficulty, `${name} is of level ${difficulty} with ${seats} seats`);
}

function checkTasks(record: GameRecord): void {
  const { game, tasks } = record;
  demand(game !== 'academy' || tasks.length === 1, `an Academy round has one task, not ${tasks.length}`);
  for (const [index, task] of tasks.entries()) {
    const name = `tasks[${index}]`;
    demand(!(task.card && task.task), `${name} has both a card and a task number`);
    demand(!task.token || game === 'planet-nine', `${name} has a token, which only Planet Nine uses`);
    const isCardTask = game === 'planet-nine' || (game === 'academy' && task.card);
    (isCardTask ? checkCardTask : checkNumberedTask)(record, task, name);
  }
  const twice = repeated(tasks.map(({ card, task }) => card ?? task));
  demand(!twice, `task ${twice} is listed twice`);
  const token = repeated(tasks.map((task) => task.token));
  demand(!token, `two tasks have the token ${token}`);
}

function checkDrafted(record: GameRecord): void {
  for (const [index, { seat, task, prediction }] of record.tasks.entries()) {
    demand(seat !== undefined, `tasks[${index}] has no seat`);
    const predicts = record.game === 'deep-sea' && task && predictionOf(task);
    demand(
      !predicts || prediction !== undefined,
      `tasks[${index}] is task ${task}, which needs a prediction`,
    );
  }
  const roles = missingRoles(record).map((role) => `roles.${role}`);
  demand(roles.length === 0, `mission ${record.mission} needs ${listed(roles)}`);
}

/** A value read from JSON, as a record that describes a possible attempt. Throws a `RecordError` if it is not one. */
export function parseRecord(value: unknown, { undrafted = false }: ParseOptions = {}): GameRecord {
  checkLengths(value);
  const record = shapeOf(value);
  checkGame(record);
  checkHands(record);
  checkSeats(record);
  checkTasks(record);
  // Cards are played only once the tasks are shared out.
  if (!undrafted || record.plays.length > 0) checkDrafted(record);
  return record;
}
