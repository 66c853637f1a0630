import { z } from 'zod';
import { type Card, GAMES, isCard, MARKS, MAX_PLAYERS, TASK_NUMBERS, TOKENS } from '../rules/index.ts';

export const RECORD_VERSION = 1;

/** A record that cannot be read. The message is the cause, with no full stop. */
export class RecordError extends Error {}

const MAX_QUOTED = 40;

function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = String(JSON.stringify(value));
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

const expecting = (what: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? `is missing: it must be ${what}` : `must be ${what}, not ${quoted(input)}`,
});

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Many programs write `null` for a field that they leave out. */
const withoutNulls = (value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : value;

const object = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(withoutNulls, z.object(shape, expecting('a JSON object')));

const list = <Item extends z.ZodType>(item: Item) => z.array(item, expecting('a list'));

const isDigits = (value: unknown): boolean => typeof value === 'string' && /^\s*\d+\s*$/.test(value);

function whole(what: string, min: number, max = Number.MAX_SAFE_INTEGER) {
  const fits = (value: unknown) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return z.preprocess(
    (value) => (isDigits(value) ? Number(value) : value),
    z.custom<number>(fits, expecting(what)),
  );
}

const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess(
    (value) =>
      typeof value === 'string' || typeof value === 'number' ? `${value}`.trim().toLowerCase() : value,
    z.enum(words, expecting(`one of ${words.join(', ')}`)),
  );

const card = z.preprocess(
  (value) => (typeof value === 'string' ? value.trim().toUpperCase() : value),
  z.custom<Card>(isCard, expecting('a card (P, B, G or Y with 1 to 9, or R1 to R4)')),
);
const seat = whole('a seat, counted from 0', 0, MAX_PLAYERS - 1);
const trick = whole('a trick, counted from 1', 1);
const flag = z.boolean(expecting('true or false'));
const id = z.union([z.string(), z.number()], expecting('a string or a number'));

const task = object({
  seat: seat.optional(),
  card: card.optional(),
  token: oneOf(TOKENS).optional(),
  task: whole(`a task from 1 to ${TASK_NUMBERS.length}`, 1, TASK_NUMBERS.length).optional(),
  prediction: whole('a number of tricks', 0).optional(),
  level: whole('a level from 1 to 4', 1, 4).optional(),
});

const schema = object({
  id: id.optional(),
  version: whole(`${RECORD_VERSION}, the only version that this release reads`, 1, RECORD_VERSION).optional(),
  game: oneOf(GAMES),
  mission: whole('a mission number', 1).optional(),
  challenge: flag.optional(),
  hands: list(list(card)),
  dummy: seat.optional(),
  tasks: list(task).default([]),
  roles: object({ chosen: seat.optional(), first: seat.optional(), last: seat.optional() }).optional(),
  radio: object({
    marks: flag.optional(),
    from: trick.optional(),
    until: trick.optional(),
    shared: whole('a number of tokens', 0).optional(),
  }).optional(),
  calls: list(object({ seat, card, beforeTrick: trick, mark: oneOf(MARKS).optional() })).optional(),
  draws: list(card).optional(),
  plays: list(card).default([]),
  gaveUp: flag.optional(),
});

/** One attempt, in the public format. */
export type GameRecord = z.output<typeof schema>;
export type RecordTask = z.output<typeof task>;
export type RecordId = z.output<typeof id>;

/** The value with each field of the right kind, and unknown fields dropped. */
export function shapeOf(value: unknown): GameRecord {
  const { data, error } = schema.safeParse(value);
  if (data) return data;
  const [issue] = error.issues;
  throw new RecordError(`${z.core.toDotPath(issue?.path ?? []) || 'a record'} ${issue?.message}`);
}

/** The id of something that was meant as a record, however malformed the rest. */
export const idOf = (value: unknown): RecordId | null =>
  isObject(value) && 'id' in value ? (id.safeParse(value.id).data ?? null) : null;
