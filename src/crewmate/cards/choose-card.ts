import { type SeatView, turnOf } from '../../rules/index.ts';
import type { Belief, Question } from '../search/belief.ts';
import { type Prior, priorsOf, search } from '../search/search.ts';
import { type Index, indexOf, NONE } from '../world/card-set.ts';
import { distinctCards } from './distinct.ts';
import { isSolvable, Layouts } from './layouts.ts';
import { TrickProof } from './trick-proof.ts';
import { afterVeto } from './veto.ts';

/** What it is worth, as a chance of winning, to finish a task now. A person may not find the later way that the policy has in mind. */
const SURE_TASK = { amongAis: 0.02, besidePeople: 0.06 };
/** The solver may take this many times the search's effort. */
const SOLVER_EFFORT = 4;
/** With less, it would not get through its first layouts. */
const LEAST_EFFORT_TO_SOLVE = 20_000;

/** The cards that the seat may play now, for itself or for the dummy. */
export function cardQuestion(view: SeatView): Question {
  const plays = view.moves.flatMap((move) => (move.type === 'play' ? [indexOf(move.card)] : []));
  return { about: 'card', seat: turnOf(view), options: plays };
}

/** Whether the seat is to play, and has a card that is sure to win the attempt. */
export function hasSureWin(belief: Belief): boolean {
  const question = cardQuestion(belief.view);
  if (question.options.length === 0 || !belief.knowsGoals) return false;
  const proof = new TrickProof(belief.ask(question).world);
  return question.options.some((card) => proof.wins(card));
}

/** Leaves out cards that are sure to lose, and favours those that are sure to finish a task. */
function withCertainties(belief: Belief, proof: TrickProof, priors: readonly Prior[]): readonly Prior[] {
  const winner = priors.find(({ option }) => proof.wins(option));
  if (winner) return [winner];
  const alive = priors.filter(({ option }) => !proof.loses(option));
  if (alive.length < 2) return alive.length > 0 ? alive : priors.slice(0, 1);
  const bonus = belief.people.length > 0 ? SURE_TASK.besidePeople : SURE_TASK.amongAis;
  return alive.map((prior) => (proof.goalMetBy(prior.option) ? { ...prior, bonus } : prior));
}

/** The card to play: what is certain decides first, then the search, which the exact solver may overrule. */
export function chooseCard(belief: Belief, effort: number): Index {
  const { world, view } = belief;
  const question = cardQuestion(view);
  const distinct = distinctCards(world, priorsOf(belief, question));
  const priors = belief.knowsGoals ? withCertainties(belief, new TrickProof(world), distinct) : distinct;
  const [first, ...others] = search(belief, question, priors, effort);
  if (!first || others.length === 0 || effort < LEAST_EFFORT_TO_SOLVE || !isSolvable(belief))
    return first?.option ?? NONE;
  const candidates = { ...question, options: priors.map(({ option }) => option) };
  return afterVeto(new Layouts(belief, candidates, SOLVER_EFFORT * effort), first, others);
}
