import { factsOf, type Goal, judge, type Play, type State, type Trick } from '../rules/index.ts';
import { goalsOf, playsOf } from './position.ts';

/** Every trick of an attempt that is played out to the last. */
export type Playout = readonly Trick[];

/** What was looked for; `false` if there is none; `null` if time ran out first. */
export type Found<What> = What | false | null;

export const meets = (state: State, tricks: Playout, goals: readonly Goal[]): boolean =>
  goals.every((goal) => judge(goal, { ...factsOf(state), tricks }).status === 'met');

/** The further plays of a winning playout, as far as the trick after which the engine calls it won. */
export function lineOf(state: State, playout: Playout): Play[] {
  for (let length = state.tricks.length + 1; length <= playout.length; length++) {
    const tricks = playout.slice(0, length);
    if (meets(state, tricks, goalsOf(state))) return tricks.flat().slice(playsOf(state).length);
  }
  throw new Error('The solver found a line that the rules do not call won.');
}
