import { countAbove, highest, lowest, NONE, rankAt, suitAt } from '../world/card-set.ts';
import type { CompiledGoal } from '../world/compiled-goal.ts';
import { likelyTricks, type Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { stanceOf } from './describe-move.ts';
import { CARD_KIND, describeGoal, describeHand, describeMoment } from './describe-position.ts';
import { OPEN, PAIR } from './features.ts';
import { holderOf, revealAll, Threat, threatFrom, threatTo } from './knowledge.ts';
import type { Address, Network } from './network.ts';

/** How likely a crew of the policy is to win from here, judged with the world's hands open. */
export class Critic {
  private readonly net: Network;
  /** By place: the sum that describes that player's hand. */
  private readonly hands = new Int32Array(5);

  constructor(net: Network) {
    this.net = net;
  }

  value(world: World): number {
    const { net } = this;
    net.begin();
    revealAll(world);
    this.hands.fill(NONE);
    const pooled = net.sum();
    const threat = world.size > 0 ? threatTo(world) : Threat.none;
    for (const goal of world.goals) {
      if (!goal.open) continue;
      const me = goal.owner ?? (goal.card === NONE ? null : holderOf(world, goal.card)) ?? world.turn;
      net.include(this.handOf(world, me));
      describeGoal(net, world, me, goal, Math.round(likelyTricks(me.hand)));
      net.note(OPEN.lead, goal.kind, world.distance(world.winner, me));
      if (goal.card !== NONE) this.describeRivals(world, me, goal);
      if (goal.kind !== CARD_KIND) net.note(OPEN.rivals, goal.kind, Math.round(strongestRival(me, goal)));
      if (world.size > 0) this.describeTrick(world, me, goal, threat);
      net.pool(pooled);
    }
    return 1 / (1 + Math.exp(-net.score(pooled)));
  }

  private handOf(world: World, me: Player): Address {
    if (this.hands[me.place] === NONE) {
      describeMoment(this.net, world, me);
      describeHand(this.net, world, me);
      this.hands[me.place] = this.net.sum();
    }
    return this.hands[me.place] ?? 0;
  }

  /** Whether the others can stay under the owner in the card's suit, and what the radio has told of it. */
  private describeRivals(world: World, me: Player, { card }: CompiledGoal): void {
    const suit = suitAt(card);
    const top = highest(me.hand.ranks(suit));
    let stuck = 0;
    let told = 0;
    for (let other = me.left; other !== me; other = other.left) {
      const ranks = other.hand.ranks(suit);
      stuck += Number(lowest(ranks) > (me.hand.has(card) ? rankAt(card) : top));
      told += Number(other.shown.ranks(suit) !== 0);
    }
    const holder = holderOf(world, card);
    const isLed = world.size > 0 && suitAt(world.lead) === suit;
    this.net.note(
      OPEN.duck,
      stuck,
      holder ? countAbove(holder.hand.ranks(suit), rankAt(card)) : 4,
      Number(isLed),
    );
    this.net.note(OPEN.told, Number(me.shown.ranks(suit) !== 0), told, Number(me.hasRadio));
  }

  private describeTrick(world: World, me: Player, goal: CompiledGoal, threat: number): void {
    const { net } = this;
    const stance = stanceOf(world, goal.owner);
    if (world.isStillToPlay(me)) {
      net.note(PAIR.rescue, goal.judge(world, goal, me), threatFrom(world, me), world.seats - world.size - 1);
    }
    const effect = goal.judge(world, goal, world.winner);
    net.note(PAIR.effect, effect, stance, threat);
    if (goal.kind !== CARD_KIND) {
      net.note(OPEN.threat, goal.kind, effect, Number(threat > Threat.none));
      net.note(PAIR.detail, goal.kind, goal.detail, Number(world.winner === me));
    } else if (suitAt(goal.card) === suitAt(world.lead)) {
      const holder = holderOf(world, goal.card);
      const isBare = holder?.hand.ranks(suitAt(goal.card)) === 1 << rankAt(goal.card);
      net.note(PAIR.holderStance, stanceOf(world, holder), stance, Number(isBare));
    }
  }
}

function strongestRival(me: Player, { rival }: CompiledGoal): number {
  if (rival) return likelyTricks(rival.hand);
  let tricks = 0;
  for (let other = me.left; other !== me; other = other.left)
    tricks = Math.max(tricks, likelyTricks(other.hand));
  return tricks;
}
