import { type Goal, type Seat, startingAt } from '../rules/index.ts';
import type { Deadline } from './deadline.ts';
import { requireGoal, switchFor } from './encoding/goals.ts';
import { Scores } from './encoding/scores.ts';
import { type Table, tableOf } from './encoding/table.ts';
import { orderTwins } from './encoding/twins.ts';
import type { Found, Playout } from './playout.ts';
import type { Position } from './position.ts';
import { Formula } from './sat/formula.ts';
import type { Literal } from './sat/literal.ts';

function playoutOf({ formula, rounds, order }: Table): Playout {
  return rounds.map(({ slots, leader }) => {
    const played = [...slots.values()].filter((slot) => formula.holds(slot.played));
    const first: Seat = leader.findIndex((leads) => formula.holds(leads));
    return startingAt(order, first).flatMap((seat) =>
      played.filter((slot) => slot.seat === seat).map(({ card }) => ({ seat, card })),
    );
  });
}

function scoresFor(position: Position, goals: readonly Goal[]): Scores {
  const table = tableOf(new Formula(), position);
  orderTwins(table, position, goals);
  return new Scores(table);
}

/** A playout that meets every goal, or the proof that there is none. */
export function prove(position: Position, goals: readonly Goal[], deadline: Deadline): Found<Playout> {
  const scores = scoresFor(position, goals);
  for (const goal of goals) requireGoal(goal, scores);
  return scores.table.formula.solve([], deadline) && playoutOf(scores.table);
}

export type Prover = (goals: readonly Goal[], deadline: Deadline) => Found<Playout>;

/**
 * `prove`, for many sets of goals in one position: what one question teaches serves the next.
 * No goal may tell cards apart that the `samples` do not.
 */
export function proverFor(position: Position, samples: readonly Goal[]): Prover {
  const scores = scoresFor(position, samples);
  const switches = new Map<string, Literal>();
  const switchOf = (goal: Goal) => {
    const key = JSON.stringify(goal);
    const literal = switches.get(key) ?? switchFor(goal, scores);
    switches.set(key, literal);
    return literal;
  };
  return (goals, deadline) =>
    scores.table.formula.solve(goals.map(switchOf), deadline) && playoutOf(scores.table);
}
