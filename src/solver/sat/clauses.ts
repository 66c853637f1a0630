import { type Literal, withRoom } from './literal.ts';
import { Watches } from './watches.ts';

/** A clause is the index of its first literal in `words`. Its header lies just before. */
export const SIZE = -1;
/** How many decision levels a learnt clause spanned: the fewer, the more use it is. 0 for a given clause. */
const GLUE = -2;
/** The number of the last conflict that the clause had a part in. */
export const USED = -3;
const HEADER = 3;

/** Stands for a clause of two literals, which lives in the watch lists alone. */
export const BINARY = 0;

/** Learnt clauses with no more glue than this are the last to be forgotten. */
const CORE_GLUE = 3;

/** Every clause, given or learnt, in one flat array. The first two literals of each are watched. */
export class Clauses {
  words = new Int32Array(1 << 15);
  readonly watches = new Watches();
  /** How many words the learnt clauses take up. */
  learntWords = 0;
  private used = 0;

  add(literals: Int32Array, size: number, glue: number, now: number): number {
    const first = literals[0] ?? 0;
    const second = literals[1] ?? 0;
    const clause = size === 2 ? BINARY : this.store(literals, size, glue, now);
    this.watches.add(first, second, clause);
    this.watches.add(second, first, clause);
    return clause;
  }

  /** Drops the less useful half of the learnt clauses, and whatever the known facts make idle. */
  forget(facts: Int8Array): void {
    const old = this.words.slice(0, this.used);
    const all: number[] = [];
    for (let clause = HEADER; clause < old.length; clause += (old[clause + SIZE] ?? 0) + HEADER)
      all.push(clause);
    const worth = (clause: number) =>
      (old[clause + USED] ?? 0) * ((old[clause + GLUE] ?? 0) <= CORE_GLUE ? 2 : 1);
    const learnt = all.filter((clause) => old[clause + GLUE] !== 0).sort((a, b) => worth(a) - worth(b));
    const dropped = new Set(learnt.slice(0, learnt.length >> 1));

    this.used = 0;
    this.learntWords = 0;
    this.watches.keepOnly(BINARY);
    const open = new Int32Array(facts.length);
    for (const clause of all) {
      const size = dropped.has(clause) ? 0 : openLiterals(old, clause, facts, open);
      if (size > 0) this.add(open, size, old[clause + GLUE] ?? 0, old[clause + USED] ?? 0);
    }
  }

  private store(literals: Int32Array, size: number, glue: number, now: number): number {
    const clause = this.used + HEADER;
    this.used = clause + size;
    if (glue > 0) this.learntWords += HEADER + size;
    const words = withRoom(this.words, this.used);
    this.words = words;
    words[clause + SIZE] = size;
    words[clause + GLUE] = glue;
    words[clause + USED] = now;
    for (let index = 0; index < size; index++) words[clause + index] = literals[index] ?? 0;
    return clause;
  }
}

/** Copies out the literals that the facts leave open, and counts them: none if the clause already holds. */
function openLiterals(words: Int32Array, clause: number, facts: Int8Array, open: Int32Array): number {
  let size = 0;
  for (let at = clause; at < clause + (words[clause + SIZE] ?? 0); at++) {
    const literal: Literal = words[at] ?? 0;
    if (facts[literal] === 1) return 0;
    if (facts[literal] === 0) open[size++] = literal;
  }
  return size;
}
