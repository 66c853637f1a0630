import { type Deadline, isPast } from '../deadline.ts';
import { BINARY } from './clauses.ts';
import { ConflictAnalysis } from './conflict-analysis.ts';
import { FALSE, type Literal, not, TRUE, withRoom } from './literal.ts';
import { DECIDED, Trail } from './trail.ts';
import { VariableHeap } from './variable-heap.ts';

const RESTART_CONFLICTS = 50;
/** The room for learnt clauses grows with each clearing, up to a cap: that is what bounds memory. */
const FIRST_LEARNT_WORDS = 20_000;
const MORE_LEARNT_WORDS = 5_000;
const MAX_LEARNT_WORDS = 1_000_000;

/** 1, 1, 2, 1, 1, 2, 4, 1…: mostly short runs, and now and then one twice as long as any before. */
function luby(run: number): number {
  const half = 1 << (31 - Math.clz32(run));
  return run === half * 2 - 1 ? half : luby(run - half + 1);
}

/** A small clause-learning SAT solver. Clauses may be added between calls of `solve`, and what it learnt stays. */
export class Sat {
  conflicts = 0;
  private readonly trail = new Trail();
  private readonly heap = new VariableHeap();
  private readonly analysis = new ConflictAnalysis(this.trail, this.heap);
  /** By variable: 1 if it was last true, which is what is tried first. After a success, the solution. */
  private phases = new Int8Array(0);
  private variables = 0;
  private isContradictory = false;
  private learntRoom = FIRST_LEARNT_WORDS;

  constructor() {
    this.variable();
    this.trail.assign(TRUE, DECIDED);
  }

  variable(): Literal {
    const variable = this.variables++;
    if (variable === this.phases.length) {
      this.phases = withRoom(this.phases, Math.max(1024, this.variables));
      for (const part of [this.trail, this.heap, this.analysis]) part.reserve(this.phases.length);
    }
    if (variable > 0) this.heap.add(variable);
    return variable * 2;
  }

  /** TRUE or FALSE if the clauses so far plainly force it, else the literal itself. */
  simplified(literal: Literal): Literal {
    const value = this.trail.values[literal];
    return value === 0 ? literal : value === 1 ? TRUE : FALSE;
  }

  /** At least one of these must be true. */
  require(literals: readonly Literal[]): void {
    const { trail } = this;
    const open = this.analysis.literals;
    let size = 0;
    for (const literal of literals) {
      if (trail.values[literal] === 1) return;
      if (trail.values[literal] === -1) continue;
      let at = 0;
      while (at < size && open[at] !== literal) at++;
      if (at === size) open[size++] = literal;
    }
    if (size > 1) trail.clauses.add(open, size, 0, 0);
    else if (size === 1) trail.assign(open[0] ?? 0, DECIDED);
    if (size === 0 || !trail.propagate()) this.isContradictory = true;
  }

  /** Whether every clause can hold together with the assumptions; null if time or conflicts run out first. */
  solve(assumptions: readonly Literal[], deadline: Deadline, maxConflicts = Infinity): boolean | null {
    for (let run = 1; !this.isContradictory; run++) {
      if (isPast(deadline) || this.conflicts >= maxConflicts) return null;
      const answer = this.search(assumptions, this.conflicts + luby(run) * RESTART_CONFLICTS, deadline);
      this.backtrack(0);
      if (answer !== null) return answer;
      if (this.isFull) this.makeRoom();
    }
    return false;
  }

  /** The literal's value in the solution that was just found. */
  holds(literal: Literal): boolean {
    const known = this.simplified(literal);
    return known === TRUE || (known !== FALSE && this.phases[literal >> 1] !== (literal & 1));
  }

  private search(assumptions: readonly Literal[], until: number, deadline: Deadline): boolean | null {
    const { trail } = this;
    for (;;) {
      if (!trail.propagate()) {
        this.isContradictory = trail.decisions.length === 0;
        if (this.isContradictory) return false;
        this.learn();
        continue;
      }
      if (this.conflicts >= until || this.isFull || (this.conflicts % 64 === 63 && isPast(deadline)))
        return null;
      const level = trail.decisions.length;
      const literal = level < assumptions.length ? (assumptions[level] ?? TRUE) : this.choose();
      if (literal === null) return true;
      if (trail.values[literal] === -1) return false;
      trail.decisions.push(trail.size);
      if (trail.values[literal] === 0) trail.assign(literal, DECIDED);
    }
  }

  private choose(): Literal | null {
    for (let variable = this.heap.take(); variable > 0; variable = this.heap.take()) {
      const literal = variable * 2;
      if (this.trail.values[literal] === 0) return this.phases[variable] === 1 ? literal : not(literal);
    }
    return null;
  }

  private learn(): void {
    const { trail, analysis } = this;
    analysis.learn(++this.conflicts);
    this.heap.age();
    this.backtrack(analysis.level);
    const { literals, size, glue } = analysis;
    if (size === 1) {
      trail.assign(literals[0] ?? 0, DECIDED);
      return;
    }
    const clause = trail.clauses.add(literals, size, glue, this.conflicts);
    trail.assign(literals[0] ?? 0, clause === BINARY ? ~(literals[1] ?? 0) : clause);
  }

  private backtrack(level: number): void {
    const { trail, phases, heap } = this;
    const { size, literals } = trail;
    trail.backtrack(level);
    for (let at = trail.size; at < size; at++) {
      const literal = literals[at] ?? 0;
      phases[literal >> 1] = (literal & 1) ^ 1;
      heap.add(literal >> 1);
    }
  }

  private get isFull(): boolean {
    return this.trail.clauses.learntWords >= this.learntRoom;
  }

  private makeRoom(): void {
    this.trail.clauses.forget(this.trail.values);
    this.learntRoom = Math.min(MAX_LEARNT_WORDS, this.learntRoom + MORE_LEARNT_WORDS);
  }
}
