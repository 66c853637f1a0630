import {
  COLOUR_CARDS,
  COMMANDER_CARD,
  deckOf,
  hasExchanged,
  type Random,
  type SeatView,
  shuffled,
  type Trick,
} from '../../rules/index.ts';
import type { Policy } from '../policy/policy.ts';
import { highest, type Index, indexOf, lowest, rankAt, suitAt } from '../world/card-set.ts';
import { Choice, PASS } from '../world/choice.ts';
import type { Player } from '../world/player.ts';
import type { Terms } from '../world/terms.ts';
import type { Deal, World } from '../world/world.ts';

/** However odd a partner's choice looks in some deal, it keeps this much of the deal's weight. */
const ODD = 0.1;
const IMPOSSIBLE = 1e-9;

/** The attempt's terms, with guesses for tasks that are face down and for roles that nobody has yet. */
export function termsOf(view: SeatView, random: Random): Terms {
  const { plan, order, dummy, radio, roles } = view;
  const isFree = (card: string) => !view.tasks.some(({ id }) => id === card);
  const spare = shuffled(
    COLOUR_CARDS.filter((card) => deckOf(plan).includes(card) && isFree(card)),
    random,
  );
  const tasks = view.tasks.flatMap(({ id: known, prediction, ...task }) => {
    const id = known ?? spare.pop();
    return id === undefined ? [] : [{ ...task, id, ...(typeof prediction === 'number' && { prediction }) }];
  });
  const [first = 0, last = 1] = shuffled(
    order.filter((seat) => seat !== roles.first),
    random,
  );
  return { plan, order, dummy, radio, tasks, roles: { chosen: first, first, last, ...roles } };
}

export const isDrafted = ({ plan }: Pick<SeatView, 'plan'>): boolean =>
  plan.steps.some(({ phase }) => phase === 'draft');

/** Brings a world to the moment that a view shows, by going over what has happened. */
export class Replay {
  readonly world: World;
  private readonly view: SeatView;
  private readonly choice: Choice;
  private readonly tricks: readonly (readonly Index[])[];
  /** The trick before which cards changed hands, if they did. */
  private readonly drawnBefore: number;

  constructor(view: SeatView, world: World) {
    this.view = view;
    this.world = world;
    this.choice = new Choice(world);
    this.tricks = [...view.tricks, view.trick].map((trick: Trick) => trick.map(({ card }) => indexOf(card)));
    this.drawnBefore = hasExchanged(view, 'draw') ? 2 : 0;
  }

  /**
   * With a policy, it also gives how well the deal explains the partners' tasks and cards, from 0 to 1;
   * it stops short, with 0, once that is below `floor`. What they showed by radio counts only as a fact.
   */
  run(deal: Deal, policy?: Policy, floor = 0): number {
    const { world } = this;
    world.deal(deal);
    let weight = policy && isDrafted(this.view) ? this.replayDraft(policy) : 1;
    world.handOut();
    world.draftTurn = this.view.turn;
    for (const trick of this.tricks) {
      if (world.played + 1 === this.drawnBefore) this.forgetDrawn();
      const isTelling = policy !== undefined && world.played + 1 >= this.drawnBefore;
      if (!this.replayCalls() && isTelling) weight *= IMPOSSIBLE;
      for (const card of trick) {
        if (isTelling && this.isPartner(world.turn)) weight *= this.plausibility(policy, card);
        if (weight < floor) return 0;
        world.play(card);
      }
    }
    return weight;
  }

  private isPartner(player: Player): boolean {
    return player.seat !== this.view.seat && player !== this.world.dummy;
  }

  private plausibility(policy: Policy, card: Index): number {
    const { choice } = this;
    const likeliest = policy.chance(policy.weigh(choice.ofCard()));
    return ODD + ((1 - ODD) * policy.chance(choice.indexOf(card))) / likeliest;
  }

  /** A view does not tell in what order a seat took its tasks, so each is taken to have picked its favourite first. */
  private replayDraft(policy: Policy): number {
    const { world, choice } = this;
    let weight = 1;
    while (world.tasks.some(({ given, owner }) => given && !owner)) {
      const { player } = choice.ofTask();
      const likeliest = policy.chance(policy.weigh(choice));
      let taken = choice.indexOf(PASS);
      for (let index = 0; index < choice.count; index++) {
        if (world.tasks[choice.option(index)]?.given !== player) continue;
        if (choice.option(taken) === PASS || policy.chance(index) > policy.chance(taken)) taken = index;
      }
      // A task was handed over, or given out before the draft.
      if (taken < 0 || world.draftTurn > world.tasks.length + world.seats) break;
      if (this.isPartner(player)) weight *= ODD + ((1 - ODD) * policy.chance(taken)) / likeliest;
      choice.make(choice.option(taken));
    }
    return weight;
  }

  /** Gives whether the deal allows the calls: a card without a mark must still be a highest or a lowest. */
  private replayCalls(): boolean {
    const { world } = this;
    let isAllowed = true;
    for (const call of this.view.calls) {
      if (call.beforeTrick !== world.played + 1) continue;
      const [player, card] = [world.player(call.seat), indexOf(call.card)];
      const ranks = player.hand.ranks(suitAt(card));
      isAllowed &&= rankAt(card) === highest(ranks) || rankAt(card) === lowest(ranks);
      world.show(player, card, call.mark);
    }
    return isAllowed;
  }

  /** After a draw only the cards on show by radio are sure to be where they were. */
  private forgetDrawn(): void {
    this.world.forgetVoids();
    this.world.commander.shown.remove(indexOf(COMMANDER_CARD));
  }
}
