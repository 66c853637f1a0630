import { Formula } from '../../src/solver/sat/formula.ts';

/** More pigeons than holes: it has no solution, and clause learning needs exponentially long to see that. */
export function pigeonhole(holes) {
  const formula = new Formula();
  const pigeons = Array.from({ length: holes + 1 }, () =>
    Array.from({ length: holes }, () => formula.variable()),
  );
  for (const places of pigeons) formula.require(places);
  for (let hole = 0; hole < holes; hole++) formula.requireAtMostOne(pigeons.map((places) => places[hole]));
  return formula;
}
