/** `crew-bot/crewmate`: the AI seat. All that it is ever given is one seat's view. */
import * as crewmate from '../crewmate/index.ts';
import type { Phrase } from './english.ts';
import { phraseOf } from './phrases.ts';
import { reading } from './states.ts';

export type { Options } from '../crewmate/index.ts';

export interface Explanation extends Omit<crewmate.Explanation, 'reason'> {
  readonly reason: Phrase;
}

export const decide = reading(crewmate.decide);
export const eagerness = reading(crewmate.eagerness);
export const quickMove = reading(crewmate.quickMove);
export const explain = reading((...question: Parameters<typeof crewmate.explain>): Explanation | null => {
  const explanation = crewmate.explain(...question);
  return explanation && { ...explanation, reason: phraseOf(explanation.reason) };
});
