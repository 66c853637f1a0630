import { expect, test } from 'vitest';
import { chance, handOf, pick, seeded } from '../../src/rules/index.ts';
import { drawsOf } from '../../src/solver/debrief/rewind.ts';
import { addCounting } from '../../src/solver/encoding/counting.ts';
import { encode, slotOf } from '../../src/solver/encoding/encoding.ts';
import { Scores } from '../../src/solver/encoding/scores.ts';
import { positionOf } from '../../src/solver/position.ts';
import { Formula } from '../../src/solver/sat/formula.ts';
import { applied } from '../support/random-play.ts';
import { pigeonhole } from './pigeons.ts';
import { beforeDeal, drafted, legalCards, played } from './support.ts';

test('random clauses and assumptions get the answer that trying every assignment gives', () => {
  const random = seeded(1);
  const answers = new Set();
  for (let encodedTrick = 0; encodedTrick < 60; encodedTrick++) {
    const formula = new Formula();
    const variables = Array.from({ length: 10 }, () => formula.variable());
    const literals = (length) => Array.from({ length }, () => pick(variables, random) + random(2));
    let assignments = Array.from(
      { length: 1024 },
      (_, bits) => (literal) => ((bits >> (literal / 2 - 1)) & 1) !== literal % 2,
    );
    for (let batch = 0; batch < 5; batch++) {
      const clauses = Array.from({ length: 10 }, () => literals(3));
      const assumptions = literals(2);
      for (const clause of clauses) formula.require(clause);
      assignments = assignments.filter((holds) => clauses.every((clause) => clause.some(holds)));
      const solutions = assignments.filter((holds) => assumptions.every(holds));
      const answer = formula.solve(assumptions, Infinity);
      expect(answer).toBe(solutions.length > 0);
      expect(solutions.some((holds) => variables.every((one) => holds(one) === formula.holds(one)))).toBe(
        answer,
      );
      answers.add(answer);
    }
  }
  expect(answers.size).toBe(2);
});

test('a proof long enough to forget clauses is finished, and a hopeless one is not guessed', () => {
  expect(pigeonhole(7).solve([], Infinity)).toBe(false);
  expect(pigeonhole(14).solve([], performance.now() + 20)).toBeNull();
});

test('the counting rules out no legal way of playing on', () => {
  const random = seeded(2);
  for (let encodedTrick = 0; encodedTrick < 40; encodedTrick++) {
    const choice = {
      game: 'planet-nine',
      mission: encodedTrick % 3 === 0 ? 12 : 1,
      players: 2 + (encodedTrick % 4),
      challenge: encodedTrick % 8 === 1,
    };
    const states = [{ ...drafted(beforeDeal(choice, random), random), objectives: [] }];
    while (
      states[0].order.every(
        (seat) => states.at(-1).trick.length > 0 || handOf(states.at(-1), seat).length > 0,
      )
    ) {
      const next = { ...played(states.at(-1), [pick(legalCards(states.at(-1)), random)]), ending: null };
      const draw = chance(next, random);
      states.push(draw ? applied(next, draw) : next);
    }
    const end = states.at(-1);
    const position = positionOf(states[random(encodedTrick % 2 === 0 ? 3 : 25)], drawsOf(end));
    const scores = new Scores(encode(new Formula(), position));
    scores.tricks(0);
    addCounting(scores, position);
    const { formula, encodedTricks } = scores.encoding;
    const plays = end.tricks.flatMap((trick, index) =>
      trick.map(({ card }) => slotOf(encodedTricks[index], card).played),
    );
    expect(end.tricks).toHaveLength(encodedTricks.length);
    expect(formula.solve(plays, Infinity)).toBe(true);
  }
});
