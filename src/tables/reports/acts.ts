import type { Message } from '../../message.ts';
import type { Person } from '../../players/person.ts';
import type { Act, Table } from '../table.ts';

const KEPT = 3;

/** Puts on record what someone has done to the table. `people` are all whom `text` names, the doer first. */
export function withAct(table: Table, text: Message, people: readonly Person[]): Table {
  const { board, attempt, acts } = table;
  const act = {
    text,
    people: people.map(({ id }) => id),
    board,
    tricks: attempt?.state.tricks.length ?? null,
  };
  // Someone who tries one option after another does not push everything else off the screen.
  const last = acts.at(-1);
  const isRepeat = last?.text.id === text.id && last.people.join() === act.people.join();
  return { ...table, acts: [...(isRepeat ? acts.slice(0, -1) : acts), act].slice(-KEPT) };
}

/** Those that are still news: in a lobby its last few, and in an attempt the latest, until a trick is over. */
export function recentActs({ acts, board, attempt, closed }: Table): Act[] {
  const own = acts.filter((act) => act.board === board);
  if (!attempt && !closed) return own;
  return own.slice(-1).filter(({ tricks }) => (tricks ?? 0) >= (attempt?.state.tricks.length ?? 0));
}
