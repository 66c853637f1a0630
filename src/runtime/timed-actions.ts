import { HOUR, MINUTE } from '../clock.ts';
import { message } from '../message.ts';
import {
  type Chance,
  type Move,
  type Seat,
  type SeatView,
  type State,
  view,
  withNews,
} from '../rules/index.ts';
import type { Context } from '../tables/context.ts';
import { type AiTurn, aiTurn } from '../tables/play/ai.ts';
import { awaitsWinnableDeal, perform, runOn } from '../tables/play/moves.ts';
import { type Attempt, attemptAt, isPlayer, type Table, withAttempt } from '../tables/table.ts';
import { carry, passesAt } from '../tables/votes/votes.ts';
import { noticeAt, waitsFor } from '../tables/waits/waits.ts';
import type { Tables } from './tables.ts';

/** How long the lead waits for a pause: long enough to pick a card, or for someone who is away to see the notice. */
const PAUSE = { present: MINUTE, away: 12 * HOUR };

/** The slow work that a table hands to other threads. */
export interface Thinkers {
  decide(view: SeatView): Promise<Move | null>;
  eagerness(view: SeatView): Promise<number | null>;
  winnableDeal(state: State): Promise<Chance | null>;
}

/** Something that a table does by itself when its time comes. */
export interface TimedAction {
  readonly at: number;
  run(tables: Tables, thinkers: Thinkers): Promise<unknown>;
}

/** Applies work only if no move has been made since it was planned; if one has, the chore is planned afresh. */
const ifUnmoved = (tables: Tables, planned: Table, work: (table: Table, context: Context) => Table) =>
  tables.change(planned.id, (table, context) => {
    const [then, now] = [planned.attempt, table.attempt];
    return !table.closed && now?.id === then?.id && now?.logged === then?.logged
      ? work(table, context)
      : table;
  });

async function mostEager(views: readonly SeatView[], thinkers: Thinkers): Promise<SeatView | undefined> {
  if (views.length === 1) return views[0];
  const bids = await Promise.all(views.map(async (one) => (await thinkers.eagerness(one)) ?? -Infinity));
  return views[bids.indexOf(Math.max(...bids))];
}

function aiChore(table: Table, { seats, at, pondering }: AiTurn): TimedAction {
  return {
    at,
    async run(tables, thinkers) {
      const views = seats.map((seat) => view(attemptAt(table).state, seat));
      const speaker = await mostEager(views, thinkers);
      const move = speaker && (await thinkers.decide(speaker));
      if (!move && !pondering) throw new Error('An awaited AI seat made no move.');
      return ifUnmoved(tables, table, (current, context) => {
        if (seats.some((seat) => current.sitters[seat]?.kind !== 'ai')) return current;
        const { pondered } = attemptAt(current);
        const noted = pondering ? withAttempt(current, { pondered: [...pondered, pondering] }) : current;
        return move ? perform(noted, move, context) : noted;
      });
    },
  };
}

function dealAnyhow(table: Table, context: Context): Table {
  const { state, marks } = attemptAt(table);
  const news = message('news-ordinary-deal');
  return runOn(
    withAttempt(table, { state: withNews(state, news), marks: marks.filter((mark) => mark !== 'winnable') }),
    context,
  );
}

const dealChore = (table: Table, { state, movedAt }: Attempt): TimedAction => ({
  at: movedAt,
  async run(tables, thinkers) {
    const deal = await thinkers.winnableDeal(state);
    return ifUnmoved(tables, table, (current, context) =>
      deal ? perform(current, deal, context) : dealAnyhow(current, context),
    );
  },
});

/** When the pause that this seat asked for runs out. An AI needs no limit, and an open seat holds nothing up. */
function pauseEnd(table: Table, seat: Seat): number | null {
  const sitter = table.sitters[seat];
  if (!isPlayer(sitter)) return sitter?.kind === 'open' ? 0 : null;
  const wait = waitsFor(table, sitter.id).find(({ about }) => about === 'turn');
  return wait ? wait.since + PAUSE[wait.away ? 'away' : 'present'] : null;
}

function pauseChore(table: Table, seat: Seat): TimedAction[] {
  const at = pauseEnd(table, seat);
  const resume = (current: Table, context: Context) => perform(current, { type: 'resume', seat }, context);
  return at === null ? [] : [{ at, run: (tables) => ifUnmoved(tables, table, resume) }];
}

function voteChore(table: Table): TimedAction[] {
  const { vote } = table;
  const at = vote && passesAt(vote);
  if (!vote || at === null) return [];
  const pass = (current: Table, context: Context) =>
    current.vote && passesAt(current.vote) === at ? carry(current, vote.motion, context) : current;
  return [{ at, run: (tables) => tables.change(table.id, pass) }];
}

/** The table's earliest chore. All of them come from its stored state, so a restart loses none. */
export function nextChore(table: Table): TimedAction | null {
  const { attempt } = table;
  if (!attempt || attempt.state.ending || table.closed) return null;
  const { holds, trick } = attempt.state;
  // A pause runs from the end of the trick that it was asked in.
  const pauses = trick.length === 0 ? holds.filter(({ why }) => why === 'pause') : [];
  const turn = aiTurn(table);
  const chores = [
    ...voteChore(table),
    ...(awaitsWinnableDeal(table) ? [dealChore(table, attempt)] : []),
    ...(turn ? [aiChore(table, turn)] : []),
    ...pauses.flatMap(({ seat }) => pauseChore(table, seat)),
  ];
  return chores.toSorted((a, b) => a.at - b.at)[0] ?? null;
}

/** When a message next falls due, though nobody presses. */
export function nextDelivery(table: Table, now: number): number | null {
  const times = [
    ...table.waits.map((wait) => noticeAt(table, wait, now)),
    table.closed ? null : table.trouble?.retryAt,
  ];
  return earliest(times);
}

export function earliest(times: readonly (number | null | undefined)[]): number | null {
  const known = times.filter((time) => typeof time === 'number');
  return known.length > 0 ? Math.min(...known) : null;
}
