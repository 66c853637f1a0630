import { type Message, message } from '../../message.ts';
import type { SeatView } from '../../rules/index.ts';
import type { TrickProof } from '../cards/trick-proof.ts';
import { cardAt, type Index, indexOf, overtakes, suitAt } from '../world/card-set.ts';
import { CARD_KIND } from '../world/compiled-goal.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';

/** How the owner of a task card is sure to take it, once this card is played. */
function howItIsTaken(view: SeatView, world: World, card: Index, owner: Player, task: Index): Message {
  const args = { seat: owner.seat, task: cardAt(task) };
  if (owner === world.turn) {
    return card === task
      ? message('ai-sure-own-card', args)
      : message('ai-sure-takes', { ...args, card: cardAt(card) });
  }
  if (!world.isStillToPlay(owner)) return message('ai-sure-winning', args);
  const lead = world.size === 0 ? card : world.lead;
  const best = world.size === 0 || overtakes(card, world.best) ? card : world.best;
  const shown = view.calls.find((call) => {
    const one = indexOf(call.card);
    return (
      call.seat === owner.seat && world.out.has(one) && suitAt(one) === suitAt(lead) && overtakes(one, best)
    );
  });
  return shown
    ? message('ai-sure-shown', { ...args, shown: shown.card })
    : message('ai-sure-overtakes', args);
}

/** What a card is sure to achieve in this trick, if anything. */
export function sureGain(view: SeatView, world: World, proof: TrickProof, card: Index): Message | undefined {
  const goal = proof.goalMetBy(card);
  if (goal?.owner && goal.kind === CARD_KIND) return howItIsTaken(view, world, card, goal.owner, goal.card);
  if (proof.wins(card)) return message('ai-wins-now', { card: cardAt(card) });
  return goal?.owner ? message('ai-sure-goal', { seat: goal.owner.seat, card: cardAt(card) }) : undefined;
}
