// The package's states and views: the engine's, with phrases in the place of messages.
import type * as rules from '../rules/index.ts';
import type { Phrase } from './english.ts';
import { phraseOf } from './phrases.ts';

export interface Ending extends Omit<rules.Ending, 'reason' | 'failed'> {
  readonly reason: Phrase;
}

/** The part of a state that everyone may know. */
export interface Open extends Omit<rules.Open, 'news' | 'ending'> {
  readonly news: readonly Phrase[];
  readonly ending: Ending | null;
}

/** One attempt, whole. Plain JSON. */
export interface State extends Open, Omit<rules.State, keyof Open> {}

export interface ObjectiveView extends Omit<rules.ObjectiveView, 'progress'> {
  readonly progress: Phrase | null;
}

/** What the whole table knows. */
export interface PublicView extends Open, Omit<rules.PublicView, keyof Open | 'objectives'> {
  readonly objectives: readonly ObjectiveView[];
}

/** What one player knows. */
export interface SeatView extends PublicView, Omit<rules.SeatView, keyof PublicView | 'passedCalls'> {}

export type Result = { readonly state: State } | { readonly refusal: Phrase };
export type Verdict =
  { readonly status: 'open' | 'met' } | { readonly status: 'failed'; readonly reason: Phrase };

type Published<Value> = Value extends rules.SeatView
  ? SeatView
  : Value extends rules.State
    ? State
    : Value extends rules.Open
      ? Open
      : Value;
type PublishedAll<Args> = { [Index in keyof Args]: Published<Args[Index]> };

/** The engine adds to the news and sets the ending, but never reads their words, so phrases can go in as they are. */
export const stateIn = (state: State): rules.State => state as unknown as rules.State;

/** A function that only reads a state or a view, typed for the package's own. */
export const reading = <Args extends unknown[], Answer>(read: (...args: Args) => Answer) =>
  read as (...args: PublishedAll<Args>) => Answer;

/** The same for one that gives a state. */
export const giving =
  <Args extends unknown[]>(make: (...args: Args) => rules.State) =>
  (...args: PublishedAll<Args>): State =>
    stateOut(make(...(args as Args)));

function wordsOut({ news, ending }: rules.Open): Pick<Open, 'news' | 'ending'> {
  if (!ending) return { news: news.map(phraseOf), ending };
  const { failed: _, ...rest } = ending;
  return { news: news.map(phraseOf), ending: { ...rest, reason: phraseOf(ending.reason) } };
}

export const stateOut = (state: rules.State): State => ({ ...state, ...wordsOut(state) });

export const publicViewOut = (view: rules.PublicView): PublicView => ({
  ...view,
  ...wordsOut(view),
  objectives: view.objectives.map((objective) => ({
    ...objective,
    progress: objective.progress && phraseOf(objective.progress),
  })),
});

export const seatViewOut = ({ passedCalls: _, ...view }: rules.SeatView): SeatView => ({
  ...view,
  ...publicViewOut(view),
});

export const verdictOut = (verdict: rules.Verdict): Verdict =>
  verdict.status === 'failed' ? { status: 'failed', reason: phraseOf(verdict.reason) } : verdict;
