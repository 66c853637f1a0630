import { type Literal, withRoom } from './literal.ts';

/**
 * For each literal, the clauses to visit when it turns false, all in one flat array. An entry is a
 * pair: another literal of the clause, which spares the visit if it is true, and the clause.
 */
export class Watches {
  entries = new Int32Array(1 << 16);
  start = new Int32Array(0);
  end = new Int32Array(0);
  private limit = new Int32Array(0);
  private used = 0;

  reserve(literals: number): void {
    this.start = withRoom(this.start, literals);
    this.end = withRoom(this.end, literals);
    this.limit = withRoom(this.limit, literals);
  }

  add(literal: Literal, other: Literal, clause: number): void {
    if (this.end[literal] === this.limit[literal]) this.relocate(literal);
    const end = this.end[literal] ?? 0;
    this.entries[end] = other;
    this.entries[end + 1] = clause;
    this.end[literal] = end + 2;
  }

  /** Empties every list but for its entries with this clause number. */
  keepOnly(clause: number): void {
    const { entries, start, end } = this;
    for (let literal = 0; literal < start.length; literal++) {
      let kept = start[literal] ?? 0;
      for (let at = kept; at < (end[literal] ?? 0); at += 2) {
        if (entries[at + 1] !== clause) continue;
        entries[kept++] = entries[at] ?? 0;
        entries[kept++] = clause;
      }
      end[literal] = kept;
    }
  }

  private relocate(literal: Literal): void {
    const start = this.start[literal] ?? 0;
    const length = (this.end[literal] ?? 0) - start;
    const to = this.used;
    this.used += Math.max(12, length * 2);
    const entries = withRoom(this.entries, this.used);
    for (let index = 0; index < length; index++) entries[to + index] = entries[start + index] ?? 0;
    this.entries = entries;
    this.start[literal] = to;
    this.end[literal] = to + length;
    this.limit[literal] = this.used;
  }
}
