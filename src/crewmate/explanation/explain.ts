import { type Message, message } from '../../message.ts';
import { type Card, type SeatView, seeded } from '../../rules/index.ts';
import { cardQuestion, chooseCard } from '../cards/choose-card.ts';
import { areAlike } from '../cards/distinct.ts';
import { TrickProof } from '../cards/trick-proof.ts';
import { type Options, USUAL_EFFORT } from '../options.ts';
import { Belief } from '../search/belief.ts';
import { cardAt, type Index } from '../world/card-set.ts';
import { likelyReason } from './likely-reasons.ts';
import { sureGain } from './sure-reasons.ts';

export interface Explanation {
  readonly card: Card;
  readonly reason: Message;
  /** The reason holds wherever the hidden cards lie. Otherwise the card is a guess. */
  readonly sure: boolean;
}

function sureReason(belief: Belief, card: Index, others: readonly Index[]): Message | undefined {
  const { view, world } = belief;
  if (others.length === 0) return message('ai-only-card', { card: cardAt(card) });
  if (belief.knowsGoals) {
    const proof = new TrickProof(world);
    const gain = sureGain(view, world, proof, card);
    if (gain) return gain;
    if (others.every((other) => proof.loses(other))) {
      return proof.loses(card) ? message('ai-all-lose') : message('ai-others-lose', { card: cardAt(card) });
    }
  }
  return others.every((other) => areAlike(world, card, other)) ? message('ai-all-alike') : undefined;
}

/** The card that `decide` plays with this view and seed, and why. `null` unless the seat has a card to play. */
export function explain(view: SeatView, seed: number, options: Options = {}): Explanation | null {
  const question = cardQuestion(view);
  if (question.options.length === 0) return null;
  const belief = new Belief(view, seeded(seed), options.people);
  const chosen = chooseCard(belief, options.effort ?? USUAL_EFFORT);
  const card = cardAt(chosen);
  const others = question.options.filter((other) => other !== chosen);
  const { world } = belief.ask(question);
  const sure = sureReason(belief, chosen, others);
  const reason = sure ?? likelyReason(world, chosen, others) ?? message('ai-best-odds', { card });
  return { card, reason, sure: sure !== undefined };
}
