import { BINARY, Clauses, SIZE } from './clauses.ts';
import { type Literal, withRoom } from './literal.ts';

/** Why a literal is true: a clause; the complement (`~`) of a binary clause's other literal; or a decision. */
export type Reason = number;
export const DECIDED: Reason = 0;

/** The literals taken as true so far, in order, and all that the clauses force from them. */
export class Trail {
  readonly clauses = new Clauses();
  /** By literal: 1 true, -1 false, 0 open. */
  values = new Int8Array(0);
  /** By variable. */
  levels = new Int32Array(0);
  reasons = new Int32Array(0);
  literals = new Int32Array(0);
  size = 0;
  /** Where each decision level begins. */
  readonly decisions: number[] = [];
  /** After a conflict: the literal that `conflictReason` forces, though it is false. */
  conflict: Literal = 0;
  conflictReason: Reason = DECIDED;
  private propagated = 0;

  reserve(variables: number): void {
    this.values = withRoom(this.values, variables * 2);
    this.levels = withRoom(this.levels, variables);
    this.reasons = withRoom(this.reasons, variables);
    this.literals = withRoom(this.literals, variables);
    this.clauses.watches.reserve(variables * 2);
  }

  assign(literal: Literal, reason: Reason): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[literal >> 1] = this.decisions.length;
    this.reasons[literal >> 1] = reason;
    this.literals[this.size++] = literal;
  }

  /** Takes back every decision above this level. The undone literals stay in `literals`, past `size`. */
  backtrack(level: number): void {
    if (level >= this.decisions.length) return;
    const { values, literals } = this;
    const size = this.decisions[level] ?? 0;
    for (let at = size; at < this.size; at++) {
      const literal = literals[at] ?? 0;
      values[literal] = 0;
      values[literal ^ 1] = 0;
    }
    this.size = size;
    this.propagated = size;
    this.decisions.length = level;
  }

  /** Assigns every literal that is forced. False on a conflict. */
  propagate(): boolean {
    while (this.propagated < this.size) {
      if (!this.visitWatchers((this.literals[this.propagated++] ?? 0) ^ 1)) return false;
    }
    return true;
  }

  /** The hot loop. Each clause that watched this literal finds another to watch, or forces its last one. */
  private visitWatchers(falsified: Literal): boolean {
    const { values } = this;
    const { words, watches } = this.clauses;
    let { entries } = watches;
    let end = watches.end[falsified] ?? 0;
    for (let at = watches.start[falsified] ?? 0; at < end; at += 2) {
      let other = entries[at] ?? 0;
      if (values[other] === 1) continue;
      const clause = entries[at + 1] ?? 0;
      if (clause !== BINARY) {
        other = (words[clause] ?? 0) ^ (words[clause + 1] ?? 0) ^ falsified;
        entries[at] = other;
        if (values[other] === 1) continue;
        const last = clause + (words[clause + SIZE] ?? 0);
        let spare = clause + 2;
        while (spare < last && values[words[spare] ?? 0] === -1) spare++;
        if (spare < last) {
          const watched = words[spare] ?? 0;
          words[clause] = other;
          words[clause + 1] = watched;
          words[spare] = falsified;
          watches.add(watched, other, clause);
          entries = watches.entries;
          end -= 2;
          entries[at] = entries[end] ?? 0;
          entries[at + 1] = entries[end + 1] ?? 0;
          watches.end[falsified] = end;
          at -= 2;
          continue;
        }
      }
      const reason = clause === BINARY ? ~falsified : clause;
      if (values[other] === -1) {
        this.conflict = other;
        this.conflictReason = reason;
        return false;
      }
      this.assign(other, reason);
    }
    return true;
  }
}
