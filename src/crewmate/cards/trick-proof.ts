import { deduceFor } from '../policy/knowledge.ts';
import { type Index, suitAt } from '../world/card-set.ts';
import { type CompiledGoal, Effect } from '../world/compiled-goal.ts';
import type { World } from '../world/world.ts';

/** A proof that needs more cards laid than this is given up. */
const MAX_STEPS = 40_000;

/**
 * What is certain about this trick, for the seat to play. It goes through every card that the later seats
 * may hold, as far as that seat can tell, so its answers hold wherever the hidden cards lie.
 */
export class TrickProof {
  private readonly world: World;
  /** By place: the cards that each player may hold, and those that it does. */
  private readonly hands: readonly { readonly could: readonly Index[]; readonly sure: readonly Index[] }[];
  private steps = 0;

  /** The world must be at this moment whenever a question is asked. */
  constructor(world: World) {
    this.world = world;
    deduceFor(world, world.turn);
    this.hands = world.players.map(({ could, sure }) => ({ could: could.list(), sure: sure.list() }));
  }

  /** After this card, the crew can win the attempt with this trick. */
  wins(card: Index): boolean {
    return this.prove(card, () => this.canReach(() => this.world.preview() === 'won'));
  }

  /** A task's goal that the crew can meet with this trick, after this card, and fail no other. */
  goalMetBy(card: Index): CompiledGoal | undefined {
    const { world } = this;
    const meets = (goal: CompiledGoal) =>
      goal.judge(world, world.winner) === Effect.meets && world.preview() !== 'lost';
    return world.goals.find(
      (goal) =>
        goal.open &&
        goal.owner &&
        goal.min > goal.count &&
        this.prove(card, () => this.canReach(() => meets(goal))),
    );
  }

  /** After this card, this trick loses the attempt whatever the others play. */
  loses(card: Index): boolean {
    return this.prove(card, () => this.mustLose());
  }

  private prove(card: Index, claim: () => boolean): boolean {
    this.steps = 0;
    return this.after(card, claim);
  }

  private after(card: Index, claim: () => boolean): boolean {
    const { world } = this;
    const { turn, best, winner, latest } = world;
    if (++this.steps > MAX_STEPS) return false;
    world.lay(card);
    world.turn = turn.left;
    const holds = claim();
    world.lift(card);
    world.turn = turn;
    world.best = best;
    world.winner = winner;
    world.latest = latest;
    return holds;
  }

  /** The cards of the player to play: those that follow suit and the others, each as `could` and `sure`. */
  private holding(isFollowing: boolean) {
    const { turn, lead, out } = this.world;
    const fits = (card: Index) => out.has(card) && (suitAt(card) === suitAt(lead)) === isFollowing;
    const { could = [], sure = [] } = this.hands[turn.place] ?? {};
    return { could: could.filter(fits), sure: sure.filter(fits) };
  }

  /** Whether each later seat, whatever it holds, has a card that leads to a full trick that passes the test. */
  private canReach(test: () => boolean): boolean {
    const { world } = this;
    if (world.size === world.seats) return test();
    const isGood = (card: Index) => this.after(card, () => this.canReach(test));
    const following = this.holding(true);
    if (following.sure.length > 0) return following.sure.some(isGood);
    if (!following.could.every(isGood)) return false;

    const others = this.holding(false);
    if (others.sure.some(isGood)) return true;
    if (world.turn === world.dummy) return false;
    // A hand that cannot follow has a good card, unless there are enough bad ones to fill it.
    const handSize = world.later + 1;
    let bad = 0;
    for (const [index, card] of others.could.entries()) {
      if (bad + others.could.length - index < handSize) return true;
      if (!isGood(card) && ++bad === handSize) return false;
    }
    return true;
  }

  private mustLose(): boolean {
    const { world } = this;
    if (world.size === world.seats) return world.preview() === 'lost';
    const isBad = (card: Index) => this.after(card, () => this.mustLose());
    const following = this.holding(true);
    return (
      following.could.every(isBad) && (following.sure.length > 0 || this.holding(false).could.every(isBad))
    );
  }
}
