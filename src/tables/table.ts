import { MINUTE } from '../clock.ts';
import type { Crew, CrewName } from '../crews/crew.ts';
import type { LogbookTag } from '../logbook/entry.ts';
import type { Message } from '../message.ts';
import { isPersonal, type Person } from '../players/person.ts';
import type { Profile } from '../players/profile.ts';
import { refuse } from '../refusal.ts';
import type { Action, Card, Game, Move, Seat, State, Training } from '../rules/index.ts';

/** What a panel can show in place of its usual buttons. Only old buttons open `ahead`, which says to tap the card. */
export const MENUS = ['radio', 'radio-any', 'ahead', 'distress', 'offer', 'more', 'leaving'] as const;
export type Menu = (typeof MENUS)[number];

/** The AI's choice for a player's turn, from that player's own view. */
export interface Advice {
  readonly card: Card;
  readonly reason: Message;
  /** The reason holds wherever the hidden cards lie. */
  readonly sure: boolean;
}

/** What a player has picked up but not yet played. Only their own screens show it. */
export interface Selection {
  readonly menu?: Menu;
  readonly selected?: { readonly moment: string; readonly card: Card };
  readonly advice?: Advice & { readonly isCardShown: boolean };
}

/** Something that a player has yet to read. */
export interface Note {
  readonly text: Message;
  readonly about: 'you' | 'table';
  readonly board: number;
  /** It was in the answer to their latest move. */
  readonly isShown?: true;
}

export interface Player extends Person {
  readonly kind: 'player';
  /** A copy, so that a screen needs nothing but its table. */
  readonly profile: Profile;
  readonly seatedAt: number;
  readonly pressedAt: number;
  /** How many presses they have made, and how many before their latest move: what arose earlier, they have read. */
  readonly presses: number;
  readonly readUpTo: number;
  readonly selection: Selection;
  readonly unread?: readonly Note[];
  /** An AI plays the seat until they take it back. */
  readonly isCovered: boolean;
  /** They have been covered for stalling, so the next time takes no vote. */
  readonly hasStalled: boolean;
}

/** Whoever controls a seat. A seat is open when its player has left in mid-attempt. */
export type Sitter = Player | { readonly kind: 'ai' | 'open'; readonly name: string };

export interface Options {
  readonly challenge: boolean;
  readonly allTricks: boolean;
  readonly allTokens: boolean;
  readonly winnable: boolean;
  readonly pictures: boolean;
  /** The pace: whether the table is patient for minutes, or for a day. */
  readonly live: boolean;
  readonly locked: boolean;
  /** 0 is never. */
  readonly remindHours: number;
  /** The board's. Without one, it follows the table's `locale`. */
  readonly language: string | null;
}

export const USUAL_OPTIONS: Options = {
  challenge: false,
  allTricks: false,
  allTokens: false,
  winnable: false,
  pictures: true,
  live: false,
  locked: false,
  remindHours: 24,
  language: null,
};

export interface Lobby {
  /** What `/play` asked for. Without a mission, the crew plays the one at its place. */
  readonly mission: number | null;
  readonly difficulty: number | null;
  /** If not, the game is the one that the chosen crew last played. */
  readonly isGameAsked: boolean;
  /** Without one, `Start` founds a crew called `crewName`, unless this is a one-off game. */
  readonly crew: Crew | null;
  readonly crewName: string | null;
  readonly isOneOff: boolean;
  /** Guests whom the next commit makes members. */
  readonly admitted: readonly Person[];
  /** Where the crew has got to: its place in this campaign, or its unfinished trainings. */
  readonly place: number | null;
  readonly trainings: readonly { readonly players: number; readonly rounds: number }[];
  /** The crews that the host can switch to. */
  readonly hostCrews: readonly CrewName[];
  /** The crew that `crewName` may be a slip for. */
  readonly nearlyNamed: CrewName | null;
}

/** The figures for the end of a campaign or a training. */
export type Finale =
  | { readonly kind: 'campaign'; readonly missions: number; readonly attempts: number }
  | {
      readonly kind: 'training';
      readonly score: number;
      /** Then so are the bests. */
      readonly assisted?: boolean;
      readonly crewBest: number | null;
      readonly serverBest: number | null;
    };

/** Someone who has seen a seat's hand. */
export interface Holder {
  readonly userId: string;
  readonly seat: Seat;
  /** Voted out though not away, so the seat is not theirs to take back. */
  readonly ousted?: true;
}

/** An undo goes back to the state before the entry that it names. */
export type LogEntry = Action | { readonly type: 'undo'; readonly to: number };

export interface Attempt {
  readonly id: string;
  /** `null` in a one-off game. */
  readonly crew: Crew | null;
  /** The crew's place in this campaign: as it was before this attempt until it ends, and then as it is after. */
  readonly place: number | null;
  /** Winning it moves nothing: its mission is not the one at the crew's place, or no member played it to its end. */
  readonly isDetour: boolean;
  /** Which try at this mission it is, or which round of the training. */
  readonly number: number;
  readonly state: State;
  /** As it was before this round until the round ends, and then as it is after. */
  readonly training: { readonly id: string; readonly value: Training } | null;
  readonly tags: readonly LogbookTag[];
  readonly holders: readonly Holder[];
  /** The moments at which an AI has already thought about the radio. */
  readonly radioAsked: readonly string[];
  readonly movedAt: number;
  /** How many actions are stored, and those that the next commit will add. */
  readonly logged: number;
  readonly unlogged: readonly LogEntry[];
  /** For Undo: where the log stood before each real choice, and how often it has been used. */
  readonly choices: readonly number[];
  readonly undos: number;
  /** Who proposed each vote that was lost or withdrawn. */
  readonly lostVotes?: readonly Seat[];
  readonly finale: Finale | null;
}

export type Motion =
  { readonly kind: 'give-up' | 'close' } | { readonly kind: 'open-seat' | 'cover'; readonly seat: Seat };

export interface Vote {
  readonly motion: Motion;
  /** No two of a table's votes have the same, so it names the vote too. */
  readonly since: number;
  /** The first is who proposed it. */
  readonly ayes: readonly Seat[];
  readonly nays: readonly Seat[];
}

/** What a table can want of a player, the most pressing first. */
export const WAIT_KINDS = ['own-seat', 'nudge', 'turn', 'vote', 'stall', 'ending', 'seat', 'start'] as const;

/** The table waits for this player: to move or vote, to deal with a stall or an open seat, or to start or go on. */
export interface Wait {
  readonly userId: string;
  readonly about: (typeof WAIT_KINDS)[number];
  readonly key: string;
  readonly since: number;
  readonly away: boolean;
  /** The notice and the reminders that have gone out, and when the latest did. */
  readonly sent: number;
  readonly sentAt: number;
  /** How often in a row the next one has failed to arrive, and when it last did. */
  readonly failed?: { readonly times: number; readonly at: number };
  /** Of a turn: when its clock began to run, and how far the attempt had got. */
  readonly began?: { readonly at: number; readonly progress: string };
  readonly isStalled?: boolean;
  readonly nudgedBy?: readonly Seat[];
}

/** A seat that its player would hand over. */
export interface Offer {
  readonly from: string;
  /** `null` if it is open to anyone who may sit down. */
  readonly to: Person | null;
  readonly since: number;
}

/** Someone whom the host has removed. An alias keeps them out even once they have asked to be forgotten. */
export interface Removal {
  readonly alias: string;
  readonly by: Person | null;
}

/** Words that hold people's names. They go when one of those people asks to be forgotten. */
interface Report {
  readonly text: Message;
  readonly people: readonly string[];
}

/** Something that was done to the table, for all to see. */
export interface Act extends Report {
  readonly board: number;
  /** How many tricks had been played; `null` in a lobby. */
  readonly tricks: number | null;
}

/** Something that has happened to a person's seat or table, and that is still to be sent to them. */
export interface Alert extends Report {
  readonly userId: string;
  readonly at: number;
  readonly isSilent: boolean;
  readonly offers: 'return' | 'join' | 'resume' | null;
}

export type PuzzleTerms =
  | {
      readonly kind: 'lesson';
      /** From 1. */
      readonly number: number;
      /** The player's latest move from a position that could be won. After a loss, it is the wrong one. */
      readonly move?: Move;
    }
  | { readonly kind: 'daily'; readonly day: number; readonly streak: number; readonly isScored: boolean }
  | { readonly kind: 'replay' };

/** A set position, which a private table plays in place of a shuffled deal. It is in no logbook. */
export type Puzzle = PuzzleTerms & {
  readonly start: State;
  /** With it, the same cards always get the same replies. */
  readonly seed?: number;
};

/** One table, whole. Plain JSON. */
export interface Table {
  readonly id: string;
  /** Whose it is: a server's, or a person's. Crews, names and limits hold within a scope. */
  readonly scope: string;
  /** The scope's, as of the last press there. */
  readonly locale: string;
  readonly game: Game;
  readonly options: Options;
  /** By seat. */
  readonly sitters: readonly Sitter[];
  readonly hostId: string;
  readonly invited: readonly Person[];
  readonly removed: readonly Removal[];
  readonly offers: readonly Offer[];
  /** Counts the table's boards: a lobby and the attempt that it starts share one. */
  readonly board: number;
  readonly lobby: Lobby;
  /** `null` while people take their seats. */
  readonly attempt: Attempt | null;
  readonly votes: readonly Vote[];
  readonly waits: readonly Wait[];
  readonly acts: readonly Act[];
  readonly alerts: readonly Alert[];
  /** Nobody has pressed for a week, so it need not be shown anywhere. */
  readonly isDormant: boolean;
  readonly closed: boolean;
  readonly puzzle?: Puzzle;
}

/** Someone who pressed this recently is taken to be looking. */
export const PRESENCE = 5 * MINUTE;

export const isPlayer = (sitter: Sitter | undefined): sitter is Player => sitter?.kind === 'player';
/** A person who plays their own seat. */
export const isActive = (sitter: Sitter | undefined): sitter is Player & { isCovered: false } =>
  isPlayer(sitter) && !sitter.isCovered;
export const isPlayedByAi = (sitter: Sitter | undefined): boolean =>
  isPlayer(sitter) ? sitter.isCovered : sitter?.kind === 'ai';
/** Names a sitter in a button, wherever they sit by the time that it is pressed. */
export const keyOf = (sitter: Sitter): string => (isPlayer(sitter) ? sitter.id : sitter.name);
export const playersAt = (table: Table): Player[] => table.sitters.filter(isPlayer);
export const isPresent = (player: Player, now: number): boolean => now - player.pressedAt < PRESENCE;
export const isMidAttempt = (table: Table): boolean => table.attempt !== null && !table.attempt.state.ending;
/** It is one person's own. It is in no channel, and never writes to them first. */
export const isPrivate = ({ scope }: Pick<Table, 'scope'>): boolean => isPersonal(scope);
export const attemptId = (tableId: string, board: number): string => `${tableId}-${board}`;

export const playerAt = (table: Table, userId: string): Player | undefined =>
  playersAt(table).find(({ id }) => id === userId);

/** The seat that this person holds, or -1. */
export const findSeat = (table: Table, userId: string): Seat =>
  table.sitters.findIndex((sitter) => isPlayer(sitter) && sitter.id === userId);

export function seatOf(table: Table, userId: string): Seat {
  const seat = findSeat(table, userId);
  return seat >= 0 ? seat : refuse('not-seated');
}

export function attemptAt(table: Table): Attempt {
  return table.attempt ?? refuse('still-in-lobby');
}

export const withPlayer = (table: Table, userId: string, change: Partial<Player>): Table => ({
  ...table,
  sitters: table.sitters.map((sitter) =>
    isPlayer(sitter) && sitter.id === userId ? { ...sitter, ...change } : sitter,
  ),
});

export const withAttempt = (table: Table, change: Partial<Attempt>): Table => ({
  ...table,
  attempt: { ...attemptAt(table), ...change },
});
