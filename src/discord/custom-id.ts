import { GAMES, type Game, isCard, type Move } from '../rules/index.ts';
import type { Intent } from '../tables/intents.ts';
import { MENUS, type Options, USUAL_OPTIONS } from '../tables/table.ts';

/** Buttons stay in channels for months: every later release must still read this format. */
const FORMAT = '1';

const PLAIN = [
  'look',
  'join',
  'leave',
  'add-ai',
  'start',
  'go-on',
  'same-tasks',
  'back-to-place',
  'move-place',
  'change-seats',
  'undo',
  'hint',
  'hint-card',
  'give-up',
  'close',
  'return',
  'offer-seat',
  'keep-seat',
] as const;
/** These are not put to the table as they stand. The last two are menus of people. */
const PLAIN_AT_EDGE = ['resume', 'pick-invited', 'pick-receiver'] as const;
const READINGS = ['mission', 'past-tricks', 'past-rounds'] as const;
const DEBRIEF_PAGES = ['verdict', 'replay', 'line', 'record', 'practice'] as const;
const STARTS = ['play', 'solo', 'learn', 'first-mission', 'daily'] as const;

export type Reading = (typeof READINGS)[number];
export type Start = (typeof STARTS)[number];
export type DebriefPage = (typeof DEBRIEF_PAGES)[number];

/** What a table's button asks for. */
export type Request =
  | { readonly type: Exclude<(typeof PLAIN)[number], 'hint'> }
  | { readonly type: 'hint' }
  | Extract<Intent, { type: 'move' | 'select' | 'tap' | 'menu' | 'crew' | 'remove' | 'vote' | 'options' }>
  | Extract<Intent, { type: 'open-seat' | 'free-seat' | 'nudge' | 'cover' | 'answer-offer' }>
  | { readonly type: 'resume' }
  | { readonly type: 'pick-invited' }
  | { readonly type: 'pick-receiver' }
  | { readonly type: 'bring-training' }
  | { readonly type: 'read'; readonly what: Reading }
  | { readonly type: 'debrief'; readonly page: DebriefPage; readonly trick: number };

export interface TablePress {
  readonly to: 'table';
  readonly tableId: string;
  readonly board: number;
  /** How often the attempt had been taken back. */
  readonly undos?: number;
  readonly request: Request;
}

/** On the list of a server's tables: a page of it, or a moderator's two steps to closing one. */
export interface TablesPress {
  readonly to: 'tables';
  readonly step: 'list' | 'ask' | 'close';
  readonly page: number;
  readonly tableId: string;
}

export type CrewPress =
  | { readonly to: 'disband'; readonly crewId: string }
  | { readonly to: 'undo'; readonly amendmentId: string; readonly isListed: boolean }
  /** A number turns to that page of its preview. Confirming it with no crew founds one. */
  | {
      readonly to: 'draft';
      readonly draftId: string;
      readonly step: 'confirm' | 'cancel' | number;
      readonly crewId: string | null;
    };

export type Press =
  | TablePress
  | TablesPress
  | { readonly to: 'logbook'; readonly crewId: string; readonly game: Game; readonly page: number }
  /** A setting and its value, as `/settings` takes them, or `page` and the page to turn to. */
  | { readonly to: 'settings'; readonly name: string; readonly value: string }
  /** The first page is shown, and the others are offered. */
  | { readonly to: 'rules'; readonly pages: readonly string[] }
  | CrewPress
  | { readonly to: 'share'; readonly day: number }
  | { readonly to: 'start'; readonly what: Start }
  | { readonly to: 'privacy'; readonly step: 'export' | 'ask' | 'forget' };

/** The fields of each move besides its seat, in the order that an id gives them. */
const MOVE_FIELDS: Readonly<Record<Move['type'], readonly string[]>> = {
  take: ['task'],
  release: ['task'],
  pass: [],
  agree: [],
  answer: ['answer'],
  name: ['target'],
  'move-token': ['from', 'to'],
  announce: ['level'],
  predict: ['task', 'tricks'],
  ready: ['distress'],
  offer: ['task', 'target'],
  object: [],
  steer: ['direction'],
  send: ['card'],
  play: ['card'],
  radio: ['card'],
  ahead: ['card'],
  disarm: [],
  pause: [],
  resume: [],
  'take-back': [],
};

function requestParts(request: Request): unknown[] {
  switch (request.type) {
    case 'move':
    case 'select': {
      const move: Record<string, unknown> = request.move;
      return [
        request.moment,
        move.type,
        move.seat,
        ...MOVE_FIELDS[request.move.type].map((field) => move[field]),
      ];
    }
    case 'tap':
      return [request.card];
    case 'open-seat':
      return ['seat' in request ? request.seat : request.userId];
    case 'nudge':
    case 'cover':
      return [request.userId];
    case 'free-seat':
      return [request.key];
    case 'answer-offer':
      return [request.since, request.accepts ? 'yes' : 'no'];
    case 'menu':
      return [request.menu ?? 'none'];
    case 'crew':
      if (request.choice === 'own') return [request.choice, request.crewId];
      return [request.choice, ...((request.choice === 'join' && request.guests) || [])];
    case 'remove':
      return [request.seat, request.of];
    case 'vote':
      return [request.since, request.agrees ? 'yes' : 'no'];
    case 'options':
      return Object.entries(request.options).flatMap(([name, value]) => [
        name,
        typeof value === 'boolean' ? Number(value) : (value ?? ''),
      ]);
    case 'read':
      return [request.what];
    case 'debrief':
      return [request.page, request.trick];
    default:
      return [];
  }
}

function pressParts(press: Press): unknown[] {
  switch (press.to) {
    case 'table':
      return [
        press.tableId,
        press.undos ? `${press.board}u${press.undos}` : press.board,
        press.request.type,
        ...requestParts(press.request),
      ];
    case 'tables':
      return [press.to, press.step, press.page, press.tableId];
    case 'logbook':
      return [press.to, press.crewId, press.game, press.page];
    case 'settings':
      return [press.to, press.name, press.value];
    case 'rules':
      return [press.to, ...press.pages];
    case 'undo':
      return [press.to, press.amendmentId, ...(press.isListed ? ['listed'] : [])];
    case 'draft':
      return [press.to, press.draftId, press.step, ...(press.crewId ? [press.crewId] : [])];
    case 'disband':
      return [press.to, press.crewId];
    case 'share':
      return [press.to, press.day];
    case 'start':
      return [press.to, press.what];
    case 'privacy':
      return [press.to, press.step];
  }
}

/** A menu option's value is written the same way. */
export const encode = (press: Press): string => [FORMAT, ...pressParts(press)].join(':');

const oneOf = <Word extends string>(words: readonly Word[], text = ''): Word | undefined =>
  words.find((word) => word === text);
const isCount = (text = ''): boolean => /^\d{1,15}$/.test(text);
const isUserId = (text: string): boolean => /^\d{15,20}$/.test(text);

/** Its values need no checking: the engine takes only a move that it would itself offer. */
function moveFrom([type = '', seat, ...values]: readonly string[]): Move | null {
  const fields = Object.hasOwn(MOVE_FIELDS, type) ? MOVE_FIELDS[type as Move['type']] : null;
  if (fields?.length !== values.length || !isCount(seat)) return null;
  const rest = values.map((value, index) => [fields[index], isCount(value) ? Number(value) : value]);
  return { type, seat: Number(seat), ...Object.fromEntries(rest) } as Move;
}

/** One option, or none to open their screen. */
function optionsFrom(name: string, value?: string): Partial<Options> | null {
  if (!name) return {};
  if (name === 'language') return { language: value || null };
  if (!Object.hasOwn(USUAL_OPTIONS, name) || !isCount(value)) return null;
  return { [name]: name === 'remindHours' ? Number(value) : value === '1' };
}

function requestFrom([type, first = '', ...rest]: readonly string[]): Request | null | undefined {
  const [second] = rest;
  switch (type) {
    case 'move':
    case 'select': {
      const move = moveFrom(rest);
      return move && { type, moment: first, move };
    }
    case 'tap':
      return isCard(first) ? { type, card: first } : null;
    case 'open-seat':
      if (/^\d$/.test(first)) return { type, seat: Number(first) };
      return isUserId(first) ? { type, userId: first } : null;
    case 'nudge':
    case 'cover':
      return isUserId(first) ? { type, userId: first } : null;
    case 'free-seat':
      return first ? { type, key: first } : null;
    case 'answer-offer':
      return isCount(first) ? { type, since: Number(first), accepts: second === 'yes' } : null;
    case 'menu':
      return { type, menu: oneOf(MENUS, first) ?? null };
    case 'crew': {
      if (first === 'own') return second ? { type, choice: first, crewId: second } : null;
      if (first === 'join' && second) return { type, choice: first, guests: rest };
      const choice = oneOf(['join', 'guest', 'new', 'one-off'], first);
      return choice && { type, choice };
    }
    case 'remove':
      return isCount(first) && isCount(second) ? { type, seat: Number(first), of: Number(second) } : null;
    case 'vote':
      return isCount(first) ? { type, since: Number(first), agrees: second === 'yes' } : null;
    case 'options': {
      const options = optionsFrom(first, second);
      return options && { type, options };
    }
    case 'bring-training':
      return { type };
    case 'read': {
      const what = oneOf(READINGS, first);
      return what && { type, what };
    }
    case 'debrief': {
      const page = oneOf(DEBRIEF_PAGES, first);
      return page && isCount(second) ? { type, page, trick: Number(second) } : null;
    }
    default: {
      const plain = oneOf([...PLAIN, ...PLAIN_AT_EDGE], type);
      return plain && { type: plain };
    }
  }
}

/** `null` for an id that this bot never made. */
export function decode(id: string): Press | null {
  const [format, to = '', first = '', ...rest] = id.split(':');
  if (format !== FORMAT || !/^[\w:/-]+$/.test(id)) return null;
  if (to === 'disband') return { to, crewId: first };
  if (to === 'undo') return { to, amendmentId: first, isListed: rest[0] === 'listed' };
  if (to === 'draft') {
    const step = isCount(rest[0]) ? Number(rest[0]) : oneOf(['confirm', 'cancel'], rest[0]);
    return step === undefined ? null : { to, draftId: first, step, crewId: rest[1] ?? null };
  }
  if (to === 'settings') return { to, name: first, value: rest[0] ?? '' };
  if (to === 'rules') return { to, pages: [first, ...rest] };
  if (to === 'share') return /^\d{1,6}$/.test(first) ? { to, day: Number(first) } : null;
  if (to === 'start') {
    const what = oneOf(STARTS, first);
    return what ? { to, what } : null;
  }
  if (to === 'privacy') {
    const step = oneOf(['export', 'ask', 'forget'], first);
    return step ? { to, step } : null;
  }
  if (to === 'tables') {
    const step = oneOf(['list', 'ask', 'close'], first);
    return step && isCount(rest[0]) ? { to, step, page: Number(rest[0]), tableId: rest[1] ?? '' } : null;
  }
  if (to === 'logbook') {
    const game = oneOf(GAMES, rest[0]);
    return game && isCount(rest[1]) ? { to, crewId: first, game, page: Number(rest[1]) } : null;
  }
  const request = requestFrom(rest);
  const [board, undos] = first.split('u');
  if (!request || !isCount(board) || !isCount(undos ?? '0')) return null;
  return { to: 'table', tableId: to, board: Number(board), ...(undos && { undos: Number(undos) }), request };
}
