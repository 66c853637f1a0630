import type { Aim } from '../world/aim.ts';
import { countAbove, highest, lowest, NONE, rankAt, suitAt } from '../world/card-set.ts';
import { likelyTricks, type Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { stanceOf } from './describe-move.ts';
import { CARD_KIND, describeAim, describeHand, describeMoment } from './describe-position.ts';
import { OPEN, PAIR } from './features.ts';
import type { Address, Network } from './network.ts';
import { holderOf, lookAtAll, Threat, threatFrom, threatTo } from './sight.ts';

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
    lookAtAll(world);
    this.hands.fill(NONE);
    const pooled = net.sum();
    const threat = world.size > 0 ? threatTo(world) : Threat.none;
    for (const aim of world.aims) {
      if (!aim.open) continue;
      const me = aim.owner ?? (aim.card === NONE ? null : holderOf(world, aim.card)) ?? world.turn;
      net.include(this.handOf(world, me));
      describeAim(net, world, me, aim, Math.round(likelyTricks(me.hand)));
      net.note(OPEN.lead, aim.kind, world.distance(world.winner, me));
      if (aim.card !== NONE) this.describeRivals(world, me, aim);
      if (aim.kind !== CARD_KIND) net.note(OPEN.rivals, aim.kind, Math.round(strongestRival(me, aim)));
      if (world.size > 0) this.describeTrick(world, me, aim, threat);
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
  private describeRivals(world: World, me: Player, { card }: Aim): void {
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

  private describeTrick(world: World, me: Player, aim: Aim, threat: number): void {
    const { net } = this;
    const stance = stanceOf(world, aim.owner);
    if (world.isStillToPlay(me)) {
      net.note(PAIR.rescue, aim.weigh(world, aim, me), threatFrom(world, me), world.seats - world.size - 1);
    }
    const effect = aim.weigh(world, aim, world.winner);
    net.note(PAIR.effect, effect, stance, threat);
    if (aim.kind !== CARD_KIND) {
      net.note(OPEN.threat, aim.kind, effect, Number(threat > Threat.none));
      net.note(PAIR.detail, aim.kind, aim.detail, Number(world.winner === me));
    } else if (suitAt(aim.card) === suitAt(world.lead)) {
      const holder = holderOf(world, aim.card);
      const isBare = holder?.hand.ranks(suitAt(aim.card)) === 1 << rankAt(aim.card);
      net.note(PAIR.holderStance, stanceOf(world, holder), stance, Number(isBare));
    }
  }
}

function strongestRival(me: Player, { rival }: Aim): number {
  if (rival) return likelyTricks(rival.hand);
  let tricks = 0;
  for (let other = me.left; other !== me; other = other.left)
    tricks = Math.max(tricks, likelyTricks(other.hand));
  return tricks;
}
