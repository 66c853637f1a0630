import { z } from 'zod';
import { LOGBOOK_TAGS } from '../../logbook/entry.ts';
import type { Message } from '../../message.ts';
import { profileSchema, USUAL_LOCALE } from '../../players/profile.ts';
import type { State, Training } from '../../rules/index.ts';
import { GAMES } from '../../rules/index.ts';
import type { Finale, LogEntry, Note, Puzzle, Selection, Table } from '../../tables/table.ts';
import { WAIT_KINDS } from '../../tables/table.ts';

const list = z.array(z.unknown());
const count = z.number();

/** The rules own the details of these, and the engine takes them as they are. */
const outline = <Value>(shape: z.ZodRawShape) =>
  z.custom<Value>((value) => z.object(shape).safeParse(value).success);

export const stateSchema = outline<State>({
  plan: z.object({ game: z.enum(GAMES), steps: list, goals: list }),
  ...Object.fromEntries(
    ['order', 'hands', 'tasks', 'objectives', 'tricks', 'trick', 'calls', 'news'].map((key) => [key, list]),
  ),
});
export const trainingSchema = outline<Training>({
  players: count,
  held: list,
  discarded: list,
  rounds: list,
});
export const messageSchema = outline<Message>({ id: z.string() });

const person = z.object({ id: z.string(), name: z.string() });
const crewName = z.object({ id: z.string(), name: z.string() });
const crew = crewName.extend({ members: z.array(person) });

const player = person.extend({
  kind: z.literal('player'),
  profile: profileSchema,
  seatedAt: count.default(0),
  pressedAt: count,
  isCovered: z.boolean().default(false),
  hasStalled: z.boolean().default(false),
  presses: count.default(0),
  readUpTo: count.default(0),
  selection: outline<Selection>({}).default({}),
  unread: z.array(outline<Note>({ text: messageSchema, board: count })).optional(),
});

const attempt = z.object({
  id: z.string(),
  crew: crew.nullable(),
  place: count.nullable().default(null),
  isDetour: z.boolean().default(false),
  number: count,
  state: stateSchema,
  training: z.object({ id: z.string(), value: trainingSchema }).nullable(),
  tags: z.array(z.enum(LOGBOOK_TAGS)),
  holders: z.array(z.object({ userId: z.string(), seat: count, ousted: z.literal(true).optional() })),
  radioAsked: z.array(z.string()),
  movedAt: count,
  logged: count,
  unlogged: z.array(outline<LogEntry>({ type: z.string() })),
  choices: z.array(count).default([]),
  undos: count.default(0),
  lostVotes: z.array(count).optional(),
  finale: outline<Finale>({ kind: z.string() }).nullable(),
});

const vote = z.object({
  motion: z.union([
    z.object({ kind: z.enum(['give-up', 'close']) }),
    z.object({ kind: z.enum(['open-seat', 'cover']), seat: count }),
  ]),
  since: count,
  ayes: z.array(count),
  nays: z.array(count).default([]),
});

const wait = z.object({
  userId: z.string(),
  about: z.enum(WAIT_KINDS),
  key: z.string(),
  since: count,
  away: z.boolean(),
  sent: count,
  sentAt: count,
  failed: z.object({ times: count, at: count }).optional(),
  began: z.object({ at: count, progress: z.string() }).optional(),
  isStalled: z.boolean().optional(),
  nudgedBy: z.array(count).optional(),
});

const report = z.object({ text: messageSchema, people: z.array(z.string()) });
const alert = report.extend({
  userId: z.string(),
  at: count,
  isSilent: z.boolean(),
  offers: z.enum(['return', 'join', 'resume']).nullable(),
});

/** A field that is not here is dropped as the table is read. */
export const tableSchema: z.ZodType<Table> = z.object({
  id: z.string(),
  scope: z.string(),
  locale: z.string().default(USUAL_LOCALE),
  game: z.enum(GAMES),
  options: z.object({
    challenge: z.boolean(),
    allTricks: z.boolean(),
    allTokens: z.boolean(),
    winnable: z.boolean(),
    pictures: z.boolean(),
    live: z.boolean().default(false),
    locked: z.boolean().default(false),
    remindHours: count,
    language: z.string().nullable().default(null),
  }),
  sitters: z.array(z.union([player, z.object({ kind: z.enum(['ai', 'open']), name: z.string() })])),
  hostId: z.string(),
  invited: z.array(person).default([]),
  removed: z.array(z.object({ alias: z.string(), by: person.nullable() })).default([]),
  offers: z.array(z.object({ from: z.string(), to: person.nullable(), since: count })).default([]),
  board: count,
  lobby: z.object({
    mission: count.nullable(),
    difficulty: count.nullable(),
    isGameAsked: z.boolean(),
    crew: crew.nullable(),
    crewName: z.string().nullable(),
    isOneOff: z.boolean().default(false),
    admitted: z.array(person),
    place: count.nullable(),
    trainings: z.array(z.object({ players: count, rounds: count })),
    hostCrews: z.array(crewName).default([]),
    nearlyNamed: crewName.nullable().default(null),
  }),
  attempt: attempt.nullable(),
  votes: z.array(vote),
  waits: z.array(wait),
  acts: z.array(report.extend({ board: count, tricks: count.nullable() })).default([]),
  alerts: z.array(alert).default([]),
  isDormant: z.boolean().default(false),
  closed: z.boolean(),
  puzzle: outline<Puzzle>({ kind: z.string(), start: stateSchema }).optional(),
});
