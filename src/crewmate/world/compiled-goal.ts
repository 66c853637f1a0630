import type { Goal } from '../../rules/index.ts';
import { CardSet, type Index, NONE } from './card-set.ts';
import { type Player, UNLIMITED } from './player.ts';
import type { Position } from './position.ts';

export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>;

/** What a trick does to a goal. */
export const Effect = { nothing: 0, raises: 1, lowers: 2, meets: 3, fails: 4 } as const;
export type Effect = (typeof Effect)[keyof typeof Effect];

/** Goals of one kind call for the same sort of play. */
// biome-ignore format: a family a line
export const KINDS = [
  'card', 'collect', 'collect-exactly', 'avoid', 'sweep', 'more-colour', 'equal-colours',
  'tricks', 'using', 'not-using', 'capturing', 'only', 'sum', 'matching',
  'win-turns', 'lose-turns', 'run', 'no-run', 'more-tricks', 'fewer-tricks', 'equal-tricks',
  'never-lead', 'finale', 'trumps-win', 'balance', 'balance-cards', 'stay-ahead', 'order',
] as const;
export type Kind = (typeof KINDS)[number];
export const CARD_KIND = KINDS.indexOf('card');
export const TRICKS_KIND = KINDS.indexOf('tricks');

/** Says, by way of `goal.settle`, what it would do to the goal if this player took the trick as it lies. */
export type Judge = (position: Position, goal: CompiledGoal, winner: Player) => Effect;

/** The most cards that a trick has. */
export const FULL_TRICK = 5;

export interface GoalSpec {
  readonly kind: Kind;
  readonly judge: Judge;
  readonly min?: number;
  readonly max?: number;
  /** For a count that rises only with its owner's tricks: the most that one of them adds. */
  readonly perTrick?: number;
  /** The cards that it is about, and others that matter to it in another way. */
  readonly cards?: CardSet;
  readonly others?: CardSet;
  /** The one card that it hangs on, if there is one. */
  readonly card?: Index;
  /** The seat that its owner is compared with. */
  readonly rival?: Player;
}

/** A goal of the rules compiles to one or more of these: each is a count, which has to end between `min` and `max`. */
export class CompiledGoal {
  readonly kind: number;
  readonly perTrick: number;
  readonly cards: CardSet;
  readonly others: CardSet;
  readonly card: Index;
  readonly rival: Player | null;
  min: number;
  max: number;
  /** `null` for the crew's own goals, and for a task that nobody has taken yet. */
  owner: Player | null = null;
  /** The index of its task. */
  task = NONE;
  /** The goals, itself among them, of which any one will do. */
  alternatives: readonly CompiledGoal[] = [this];
  /** Task cards that the order tokens put before this goal's card, and after it. */
  readonly earlier = new CardSet();
  readonly later = new CardSet();

  open = true;
  count = 0;
  /** Left by `judge`: the count after the trick, and a small number with whatever else its kind needs known. */
  nextCount = 0;
  detail = 0;
  private readonly judgeAlone: Judge;

  constructor(terms: GoalSpec) {
    this.kind = KINDS.indexOf(terms.kind);
    this.judgeAlone = terms.judge;
    this.perTrick = terms.perTrick ?? 0;
    this.min = terms.min ?? 0;
    this.max = terms.max ?? UNLIMITED;
    this.cards = terms.cards ?? new CardSet();
    this.others = terms.others ?? new CardSet();
    this.card = terms.card ?? NONE;
    this.rival = terms.rival ?? null;
  }

  /** What it would do to the goal if this player took the trick as it lies. */
  judge(position: Position, winner: Player): Effect {
    const effect = this.judgeAlone(position, this, winner);
    const { owner, perTrick } = this;
    if (effect >= Effect.meets || perTrick === 0 || !owner) return effect;
    // An owner who may win only so many tricks has to get what the goal needs within them.
    const left = owner.allowance - Number(winner === owner);
    return this.min - this.nextCount > Math.max(0, left) * perTrick ? Effect.fails : effect;
  }

  /** The trick brings the count to this, and later ones can move it up and down by at most so much. */
  settle(count: number, up: number, down = 0): Effect {
    this.nextCount = count;
    if (count + up < this.min || count - down > this.max) return Effect.fails;
    if (count - down >= this.min && count + up <= this.max) return Effect.meets;
    if (count === this.count) return Effect.nothing;
    return count > this.count ? Effect.raises : Effect.lowers;
  }

  isFor(player: Player): boolean {
    return this.owner === null || this.owner === player;
  }
}
