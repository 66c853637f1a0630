import { Critic } from '../../src/crewmate/policy/critic.ts';
import { Policy } from '../../src/crewmate/policy/policy.ts';
import { Choice } from '../../src/crewmate/world/choice.ts';
import type { World } from '../../src/crewmate/world/world.ts';
import { pick, type Random } from '../../src/rules/index.ts';
import { Learner } from './learner.ts';

/** How far a choice is credited with what followed, rather than with the critic's next opinion. */
const LAMBDA = 0.8;
/** A radio call pays off late, and the critic, who sees every hand anyway, hardly notices it. */
const FAR_LAMBDA = 0.94;
/** One game in so many has an odd partner: it never uses the radio, and makes one choice in so many at random. */
const ODD_GAMES = 8;
const ODD_CHOICES = 5;
/** A game whose outcome is this nearly certain teaches little, so it is cut short, but for one in so many. */
const SETTLED = 0.03;
const GAMES_PLAYED_OUT = 4;
/** An option less likely than this is not worth tracing back. */
const NEGLIGIBLE = 1e-3;
const TINY = 1e-12;
const FINE = 2 ** 24;

interface Decision {
  /** The critic's opinion before it. */
  readonly value: number;
  /** Where its options' scores begin on the policy's tape. */
  readonly firstScore: number;
  /** Empty for a choice that was not the policy's. */
  readonly chances: readonly number[];
  readonly chosen: number;
  readonly about: Choice['about'];
}

/** Actor and critic, learning from games that the policy plays with copies of itself. */
export class SelfPlay {
  readonly networks: readonly [policy: Learner, critic: Learner];
  private readonly policy: Policy;
  private readonly critic: Critic;
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
    this.networks = [new Learner(random), new Learner(random)];
    this.policy = new Policy(this.networks[0]);
    this.critic = new Critic(this.networks[1]);
  }

  /** Plays a dealt world, gathers the gradients, and gives the crew's chance at the end. `entropyBonus` rewards keeping options open. */
  train(world: World, entropyBonus: number): number {
    const { decisions, result } = this.play(world);
    const [actor, critic] = this.networks;
    // A hard attempt has small chances to gain, and would otherwise teach little.
    const weight = 1 / Math.sqrt(0.1 + (decisions[0]?.value ?? 0));
    let target = result;
    let farTarget = target;
    for (const [index, decision] of [...decisions.entries()].reverse()) {
      const { value, about } = decision;
      critic.setGradient(index, target - value);
      if (about === 'radio') this.reinforce(decision, weight * (farTarget - value), entropyBonus / 3);
      else
        this.reinforce(
          decision,
          weight * (target - value),
          about === 'task' ? 2 * entropyBonus : entropyBonus,
        );
      target = value + LAMBDA * (target - value);
      farTarget = value + FAR_LAMBDA * (farTarget - value);
    }
    actor.backpropagate();
    critic.backpropagate();
    return result;
  }

  /** Makes the chosen option likelier by its advantage, and all options more even by `entropyBonus`. */
  private reinforce(
    { firstScore, chances, chosen }: Decision,
    advantage: number,
    entropyBonus: number,
  ): void {
    const entropy = chances.reduce((sum, chance) => sum - chance * Math.log(chance + TINY), 0);
    let others = 0;
    for (const [option, chance] of chances.entries()) {
      if (option === chosen || chance < NEGLIGIBLE) continue;
      const gradient = -chance * (advantage + entropyBonus * (Math.log(chance) + entropy));
      this.networks[0].setGradient(firstScore + option, gradient);
      others += gradient;
    }
    // The gradients must cancel exactly, or all scores drift together.
    if (chances.length > 0) this.networks[0].setGradient(firstScore + chosen, -others);
  }

  private play(world: World): { decisions: Decision[]; result: number } {
    const { policy, random } = this;
    const decisions: Decision[] = [];
    const choice = new Choice(world);
    const odd = random(ODD_GAMES) === 0 ? pick(world.players, random) : null;
    if (odd) odd.hasRadio = false;
    const mayStop = random(GAMES_PLAYED_OUT) > 0;
    while (world.outcome === 'open') {
      let chosen = 0;
      if (choice.next().count > 1) {
        const value = this.critic.value(world);
        if (mayStop && Math.min(value, 1 - value) < SETTLED) return { decisions, result: value };
        const firstScore = this.networks[0].scores;
        const isRandom = choice.player === odd && random(ODD_CHOICES) === 0;
        const chances = isRandom ? [] : this.chancesOf(policy, choice);
        chosen = isRandom ? random(choice.count) : this.draw(chances);
        decisions.push({ value, firstScore, chances, chosen, about: choice.about });
      }
      choice.make(choice.option(chosen));
    }
    return { decisions, result: Number(world.outcome === 'won') };
  }

  private chancesOf(policy: Policy, choice: Choice): number[] {
    const chances: number[] = [];
    policy.weigh(choice);
    for (let option = 0; option < choice.count; option++) chances.push(policy.chance(option));
    return chances;
  }

  private draw(chances: readonly number[]): number {
    let left = this.random(FINE) / FINE;
    const index = chances.findIndex((chance) => {
      left -= chance;
      return left < 0;
    });
    return Math.max(0, index);
  }
}
