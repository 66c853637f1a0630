/** It stands still until told to move. It starts at noon, UTC. */
export function fakeClock(start = Date.UTC(2030, 0, 7, 12)) {
  let now = start;
  const ticks = new Set();
  return {
    now: () => now,
    every(_, tick) {
      ticks.add(tick);
      return () => ticks.delete(tick);
    },
    advance(ms) {
      now += ms;
      for (const tick of ticks) tick();
      return now;
    },
  };
}
