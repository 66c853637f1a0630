import { CompiledGoal, Effect, type GoalOf, type Judge } from '../world/compiled-goal.ts';
import { type Player, UNLIMITED } from '../world/player.ts';
import type { Position } from '../world/position.ts';
import { setOf, toCome } from './cards.ts';

type Rivals = 'best' | 'worst' | 'together';

const tricksAfter = (player: Player, winner: Player): number => player.tricks + Number(player === winner);

/** By how many tricks the goal's owner would be ahead once this player had taken the trick. */
function marginAfter({ owner, rival }: CompiledGoal, winner: Player, rivals: Rivals): number {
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
export function compileCompare({ relation, rival }: GoalOf<'compare'>, position: Position): CompiledGoal {
  const rivals = rival === 'together' ? rival : relation === 'fewer' ? 'worst' : 'best';
  const judge: Judge = ({ later }, goal, winner) => {
    const margin = marginAfter(goal, winner, rivals);
    goal.detail = margin + 4;
    return goal.settle(margin, later, later);
  };
  return new CompiledGoal({
    ...COMPARISONS[relation],
    perTrick: 1,
    judge,
    ...(typeof rival === 'number' && { rival: position.player(rival) }),
  });
}

function forEachSeat(position: Position, make: () => CompiledGoal): CompiledGoal[] {
  return position.players.map((owner) => Object.assign(make(), { owner }));
}

/** Each seat counts what it has won, and may never be two ahead of another. */
export function compileBalance({ of }: GoalOf<'balance'>, position: Position): CompiledGoal[] {
  const cards = setOf(of ?? undefined);
  const judge: Judge = (_, goal, winner) => {
    const gain = of ? position.trick.shared(cards) : 1;
    let least = UNLIMITED;
    for (const other of goals) least = Math.min(least, other.count + (other.owner === winner ? gain : 0));
    goal.nextCount = goal.count + (goal.owner === winner ? gain : 0);
    goal.detail = goal.nextCount - least;
    if (goal.detail > 1) return Effect.fails;
    if ((of ? toCome(position, cards) : position.later) === 0) return Effect.meets;
    return goal.nextCount > goal.count ? Effect.raises : Effect.nothing;
  };
  const goals = forEachSeat(
    position,
    () => new CompiledGoal({ kind: of ? 'balance-cards' : 'balance', cards, judge }),
  );
  return goals;
}

/** Each seat counts its margin; all but the first trick's winner are let off. */
export function compileStayAhead(position: Position): CompiledGoal[] {
  const judge: Judge = ({ played, later }, goal, winner) => {
    if (played === 0 && winner !== goal.owner) return Effect.meets;
    goal.detail = marginAfter(goal, winner, 'best');
    return goal.detail < 1 ? Effect.fails : goal.settle(goal.detail, later, later);
  };
  return forEachSeat(position, () => new CompiledGoal({ kind: 'stay-ahead', min: 1, judge }));
}
