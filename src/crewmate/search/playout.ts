import type { Networks } from '../policy/weights.ts';
import type { Choice } from '../world/choice.ts';

/** The crew's chance from here: every seat plays by the policy up to this many tricks, and then the critic judges. */
export function playOut({ policy, critic }: Networks, choice: Choice, tricks: number): number {
  const { world } = choice;
  while (world.outcome === 'open') {
    if (world.unclaimed === 0 && world.played >= tricks) return critic.value(world);
    choice.make(policy.favourite(choice.next()));
  }
  return Number(world.outcome === 'won');
}
