import { SIZE, USED } from './clauses.ts';
import { type Literal, withRoom } from './literal.ts';
import { DECIDED, type Reason, type Trail } from './trail.ts';
import type { VariableHeap } from './variable-heap.ts';

const UNMARKED = 0;
/** The variable is in the clause, or follows from those that are. */
const COVERED = 1;
const NEEDED = 2;
const MAX_DEPTH = 30;

/** The clause that a conflict teaches: cut at the first unique implication point, then minimised. */
export class ConflictAnalysis {
  /** The first is forced once the trail is back at `level`, which is the level of the second. */
  literals = new Int32Array(0);
  size = 0;
  level = 0;
  glue = 0;
  private marks = new Int8Array(0);
  private marked = new Int32Array(0);
  private markCount = 0;
  /** By decision level: the last conflict whose clause had a literal there. */
  private seenAt = new Int32Array(0);
  private conflict = 0;
  private unresolved = 0;
  private readonly trail: Trail;
  private readonly heap: VariableHeap;

  constructor(trail: Trail, heap: VariableHeap) {
    this.trail = trail;
    this.heap = heap;
  }

  reserve(variables: number): void {
    this.literals = withRoom(this.literals, variables);
    this.marks = withRoom(this.marks, variables);
    this.marked = withRoom(this.marked, variables);
    this.seenAt = withRoom(this.seenAt, variables);
  }

  learn(conflict: number): void {
    this.conflict = conflict;
    this.resolve();
    this.minimise();
    while (this.markCount > 0) this.marks[this.marked[--this.markCount] ?? 0] = UNMARKED;
  }

  private resolve(): void {
    const { literals, reasons, conflict, conflictReason } = this.trail;
    this.size = 1;
    this.glue = 1;
    this.unresolved = 0;
    this.include(conflict);
    this.includeAll(conflictReason);
    for (let at = this.trail.size - 1; ; at--) {
      const literal = literals[at] ?? 0;
      if (this.marks[literal >> 1] === UNMARKED) continue;
      this.literals[0] = literal ^ 1;
      if (--this.unresolved === 0) return;
      this.includeAll(reasons[literal >> 1] ?? 0);
    }
  }

  private includeAll(reason: Reason): void {
    if (reason < 0) {
      this.include(~reason);
      return;
    }
    const { words } = this.trail.clauses;
    words[reason + USED] = this.conflict;
    const end = reason + (words[reason + SIZE] ?? 0);
    for (let at = reason; at < end; at++) this.include(words[at] ?? 0);
  }

  private include(literal: Literal): void {
    const variable = literal >> 1;
    const level = this.trail.levels[variable] ?? 0;
    if (level === 0 || this.marks[variable] !== UNMARKED) return;
    this.mark(variable, COVERED);
    this.heap.bump(variable);
    if (level === this.trail.decisions.length) {
      this.unresolved++;
      return;
    }
    this.literals[this.size++] = literal;
    if (this.seenAt[level] !== this.conflict) this.glue++;
    this.seenAt[level] = this.conflict;
  }

  /** Drops the literals that follow from the others, and puts the latest of the rest second. */
  private minimise(): void {
    const { literals, size } = this;
    this.size = 1;
    this.level = 0;
    for (let index = 1; index < size; index++) {
      const literal = literals[index] ?? 0;
      if (this.hasCoveredReason(literal >> 1, 0)) continue;
      const level = this.trail.levels[literal >> 1] ?? 0;
      const place = level > this.level ? 1 : this.size;
      literals[this.size++] = literals[place] ?? 0;
      literals[place] = literal;
      this.level = Math.max(this.level, level);
    }
  }

  private hasCoveredReason(variable: number, depth: number): boolean {
    const reason = this.trail.reasons[variable] ?? 0;
    if (reason === DECIDED || depth > MAX_DEPTH) return false;
    if (reason < 0) return this.isCovered(~reason >> 1, depth);
    const { words } = this.trail.clauses;
    const end = reason + (words[reason + SIZE] ?? 0);
    for (let at = reason; at < end; at++) {
      const other = (words[at] ?? 0) >> 1;
      if (other !== variable && !this.isCovered(other, depth)) return false;
    }
    return true;
  }

  private isCovered(variable: number, depth: number): boolean {
    const level = this.trail.levels[variable] ?? 0;
    if (level === 0) return true;
    if (this.marks[variable] !== UNMARKED) return this.marks[variable] === COVERED;
    if (this.seenAt[level] !== this.conflict) return false;
    const covered = this.hasCoveredReason(variable, depth + 1);
    this.mark(variable, covered ? COVERED : NEEDED);
    return covered;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked[this.markCount++] = variable;
  }
}
