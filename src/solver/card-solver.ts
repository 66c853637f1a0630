import type { Card, Goal, State } from '../rules/index.ts';
import { quickWin } from './beam/beam.ts';
import { afterPlay, goalsOf, hasDrawToCome } from './position.ts';
import { Prover } from './prover.ts';

/** A step is about as much work as one conflict of the SAT solver. */
const STEPS_A_BEAM = 10;
const STEPS_A_TRICK_ENCODED = 25;

/**
 * Which cards keep one position winnable. Its budget is in steps, not time, so its answers are the same
 * on any machine. One formula serves all the cards.
 */
export class CardSolver {
  private readonly state: State;
  private readonly cards: readonly Card[];
  private prover: Prover | undefined;
  private overhead = 0;

  /** `cards` are the legal cards that will be asked about. */
  constructor(state: State, cards: readonly Card[]) {
    this.state = state;
    this.cards = cards;
  }

  /** The work done so far. */
  get steps(): number {
    return this.overhead + (this.prover?.conflicts ?? 0);
  }

  /** Whether the crew can still win after this card. `null` if the steps run out, or mission 12's draw is to come. */
  keepsWinnable(card: Card, maxSteps: number): boolean | null {
    const after = afterPlay(this.state, card);
    if (after.ending) return after.ending.outcome === 'won';
    if (hasDrawToCome(this.state) || maxSteps <= 0) return null;
    this.overhead += STEPS_A_BEAM;
    if (quickWin({ state: after, draws: [] })) return true;
    this.prover ??= this.encode();
    return this.prover.allows(card, maxSteps);
  }

  private encode(): Prover {
    const { state } = this;
    this.overhead += STEPS_A_TRICK_ENCODED * ((state.hands[0]?.length ?? 0) - state.tricks.length);
    // Goals that single these cards out keep the formula from fixing the order in which they are played.
    const samples = this.cards.map((card): Goal => ({ type: 'finale', who: null, card }));
    const prover = new Prover({ state, draws: [] }, [...goalsOf(state), ...samples]);
    for (const goal of goalsOf(state)) prover.require(goal);
    return prover;
  }
}
