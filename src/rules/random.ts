/** Gives a whole number from 0 up to, but not including, `below`. Chance always comes from outside. */
export type Random = (below: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items.length > 0 ? items[random(items.length)] : undefined;
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

/** Repeatable chance (SplitMix32), for tests and AI seats. Real deals never use it. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * below);
  };
}
