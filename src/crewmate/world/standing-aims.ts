import { Aim, Effect, UNLIMITED } from './aim.ts';
import { type GoalOf, setOf, toCome } from './card-aims.ts';
import type { Player } from './player.ts';
import type { World } from './world.ts';

type Rivals = 'best' | 'worst' | 'together';

const tricksAfter = (player: Player, winner: Player): number => player.tricks + Number(player === winner);

/** By how many tricks the aim's owner would be ahead once this player had taken the trick. */
function marginAfter({ owner, rival }: Aim, winner: Player, rivals: Rivals): number {
  if (!owner) return 0;
  if (rival) return tricksAfter(owner, winner) - tricksAfter(rival, winner);
  let mark = rivals === 'worst' ? UNLIMITED : 0;
  for (let other = owner.left; other !== owner; other = other.left) {
    const tricks = tricksAfter(other, winner);
    if (rivals === 'together') mark += tricks;
    else mark = rivals === 'best' ? Math.max(mark, tricks) : Math.min(mark, tricks);
  }
  return tricksAfter(owner, winner) - mark;
}

const COMPARISONS = {
  more: { kind: 'more-tricks', min: 1 },
  fewer: { kind: 'fewer-tricks', min: -UNLIMITED, max: -1 },
  equal: { kind: 'equal-tricks', max: 0 },
} as const;

/** Counts the seat's margin. */
export function compareAim({ relation, rival }: GoalOf<'compare'>, world: World): Aim {
  const rivals = rival === 'together' ? rival : relation === 'fewer' ? 'worst' : 'best';
  const weigh: Aim['weigh'] = ({ later }, aim, winner) => {
    const margin = marginAfter(aim, winner, rivals);
    aim.detail = margin + 4;
    return aim.settle(margin, later, later);
  };
  return new Aim({
    ...COMPARISONS[relation],
    weigh,
    ...(typeof rival === 'number' && { rival: world.player(rival) }),
  });
}

function forEachSeat(world: World, make: () => Aim): Aim[] {
  return world.players.map((owner) => Object.assign(make(), { owner }));
}

/** Each seat counts what it has won, and may never be two ahead of another. */
export function balanceAims({ of }: GoalOf<'balance'>, world: World): Aim[] {
  const cards = setOf(of ?? undefined);
  const weigh: Aim['weigh'] = (_, aim, winner) => {
    const gain = of ? world.trick.shared(cards) : 1;
    let least = UNLIMITED;
    for (const other of aims) least = Math.min(least, other.count + (other.owner === winner ? gain : 0));
    aim.nextCount = aim.count + (aim.owner === winner ? gain : 0);
    aim.detail = aim.nextCount - least;
    if (aim.detail > 1) return Effect.fails;
    if ((of ? toCome(world, cards) : world.later) === 0) return Effect.meets;
    return aim.nextCount > aim.count ? Effect.raises : Effect.nothing;
  };
  const aims = forEachSeat(world, () => new Aim({ kind: of ? 'balance-cards' : 'balance', cards, weigh }));
  return aims;
}

/** Each seat counts its margin; all but the first trick's winner are let off. */
export function stayAheadAims(world: World): Aim[] {
  const weigh: Aim['weigh'] = ({ played, later }, aim, winner) => {
    if (played === 0 && winner !== aim.owner) return Effect.meets;
    aim.detail = marginAfter(aim, winner, 'best');
    return aim.detail < 1 ? Effect.fails : aim.settle(aim.detail, later, later);
  };
  return forEachSeat(world, () => new Aim({ kind: 'stay-ahead', min: 1, weigh }));
}
