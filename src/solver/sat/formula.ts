import { FALSE, type Literal, not, TRUE } from './literal.ts';
import { Sat } from './sat.ts';

/** A number in unary: the literal at index `k` says that it is more than `k`. */
export type Count = readonly Literal[];

export function atLeast(count: Count, least: number): Literal {
  if (least <= 0) return TRUE;
  return least > count.length ? FALSE : (count[least - 1] ?? FALSE);
}

export const atMost = (count: Count, most: number): Literal => not(atLeast(count, most + 1));

/** Logic and arithmetic on top of clauses. What is already known folds away, so the past costs nothing. */
export class Formula extends Sat {
  /** A literal that is true exactly when one of these is. */
  or(literals: readonly Literal[]): Literal {
    const open: Literal[] = [];
    for (const literal of literals) {
      const known = this.simplified(literal);
      if (known === TRUE) return TRUE;
      if (known !== FALSE) open.push(literal);
    }
    if (open.length < 2) return open[0] ?? FALSE;
    const some = this.variable();
    for (const literal of open) this.require([not(literal), some]);
    this.require([not(some), ...open]);
    return some;
  }

  and(literals: readonly Literal[]): Literal {
    return not(this.or(literals.map(not)));
  }

  requireAtMostOne(literals: readonly Literal[]): void {
    const open = literals.filter((literal) => this.simplified(literal) !== FALSE);
    for (let first = 0; first < open.length; first++) {
      for (let second = 0; second < first; second++) {
        this.require([not(open[first] ?? FALSE), not(open[second] ?? FALSE)]);
      }
    }
  }

  requireOne(literals: readonly Literal[]): void {
    this.require(literals);
    this.requireAtMostOne(literals);
  }

  /** The sum of two counts, which stops rising at `cap`. */
  add(left: Count, right: Count, cap = Infinity): Count {
    const [a, b] = [this.span(left), this.span(right)];
    const sum: Literal[] = [];
    while (sum.length < Math.min(cap, a.most + b.most)) {
      const more = sum.length;
      if (more < a.least + b.least) sum.push(TRUE);
      else if (a.least === a.most) sum.push(atLeast(right, more + 1 - a.least));
      else if (b.least === b.most) sum.push(atLeast(left, more + 1 - b.least));
      else sum.push(this.variable());
    }
    if (a.least === a.most || b.least === b.most) return sum;
    for (let i = a.least; i <= a.most; i++) {
      for (let j = b.least; j <= b.most && i + j <= cap; j++) {
        this.require([not(atLeast(left, i)), not(atLeast(right, j)), atLeast(sum, i + j)]);
        if (i + j < cap) this.require([not(atMost(left, i)), not(atMost(right, j)), atMost(sum, i + j)]);
      }
    }
    return sum;
  }

  /** How many of these are true, counting no further than `cap`. */
  count(literals: readonly Literal[], cap = Infinity): Count {
    return literals.reduce<Count>((count, literal) => this.add(count, [literal], cap), []);
  }

  /** A literal for `a ≥ b + margin`. */
  exceeds(a: Count, b: Count, margin: number): Literal {
    const steps = Array.from({ length: b.length + 1 }, (_, k) =>
      this.or([not(atLeast(b, k)), atLeast(a, k + margin)]),
    );
    return this.and(steps);
  }

  private span(count: Count): { least: number; most: number } {
    let least = 0;
    let most = count.length;
    while (least < most && this.simplified(count[least] ?? FALSE) === TRUE) least++;
    while (most > least && this.simplified(count[most - 1] ?? FALSE) === FALSE) most--;
    return { least, most };
  }
}
