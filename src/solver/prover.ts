import { type Card, type Goal, type Seat, startingAt } from '../rules/index.ts';
import { type Deadline, isPast } from './deadline.ts';
import { addCounting } from './encoding/counting.ts';
import { type Encoding, encode, slotOf } from './encoding/encoding.ts';
import { orderEquivalentCards } from './encoding/equivalent-cards.ts';
import { requireGoal, switchFor } from './encoding/goals.ts';
import { Scores } from './encoding/scores.ts';
import type { Found, Playout } from './playout.ts';
import type { Position } from './position.ts';
import { Formula } from './sat/formula.ts';
import type { Literal } from './sat/literal.ts';

/** Most questions are settled within this many conflicts, sooner than the counting could be written down. */
const EASY_CONFLICTS = 200;

function playoutOf({ formula, encodedTricks, order }: Encoding): Playout {
  return encodedTricks.map(({ slots, leader }) => {
    const played = [...slots.values()].filter((slot) => formula.holds(slot.played));
    const first: Seat = leader.findIndex((leads) => formula.holds(leads));
    return startingAt(order, first).flatMap((seat) =>
      played.filter((slot) => slot.seat === seat).map(({ card }) => ({ seat, card })),
    );
  });
}

/** Decides whether goals can be met from one position. What one question teaches serves the next. */
export class Prover {
  private readonly position: Position;
  private readonly scores: Scores;
  private readonly switches = new Map<string, Literal>();
  private isCounting = false;

  /** No goal may tell cards apart that the `samples` do not. */
  constructor(position: Position, samples: readonly Goal[]) {
    const encoding = encode(new Formula(), position);
    orderEquivalentCards(encoding, position, samples);
    this.position = position;
    this.scores = new Scores(encoding);
  }

  /** Makes a goal part of every question from now on, which is quicker than naming it in each. */
  require(goal: Goal): void {
    requireGoal(goal, this.scores);
  }

  /** A playout that meets these goals too, or the proof that there is none. */
  find(goals: readonly Goal[], deadline: Deadline): Found<Playout> {
    const switches = goals.map((goal) => this.switchOf(goal));
    return this.solve(switches, deadline, Infinity) && playoutOf(this.scores.encoding);
  }

  /** Whether the required goals can be met if this card is played next; `null` past so many more conflicts. */
  allows(card: Card, conflicts: number): boolean | null {
    const { played } = slotOf(this.scores.encoding.encodedTricks[this.position.state.tricks.length], card);
    return this.solve([played], Infinity, this.conflicts + conflicts);
  }

  get conflicts(): number {
    return this.scores.encoding.formula.conflicts;
  }

  private solve(assumptions: readonly Literal[], deadline: Deadline, maxConflicts: number): boolean | null {
    const limit = this.isCounting ? maxConflicts : Math.min(maxConflicts, EASY_CONFLICTS);
    const answer = this.scores.encoding.formula.solve(assumptions, deadline, limit);
    if (answer !== null || isPast(deadline) || this.conflicts >= maxConflicts) return answer;
    addCounting(this.scores, this.position);
    this.isCounting = true;
    return this.solve(assumptions, deadline, maxConflicts);
  }

  private switchOf(goal: Goal): Literal {
    const key = JSON.stringify(goal);
    const literal = this.switches.get(key) ?? switchFor(goal, this.scores);
    this.switches.set(key, literal);
    return literal;
  }
}
