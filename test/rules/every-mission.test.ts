import { expect, test } from 'vitest';
import { newTraining, planFor, seeded } from '../../src/rules/index.ts';
import { randomAttempt } from '../support/random-play.ts';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

test.each([2, 3, 4, 5])('every mission of every game ends with %i players', (players) => {
  const random = seeded(players);
  const choices = [
    ...upTo(50).map((mission) => ({ game: 'planet-nine', mission })),
    ...upTo(34).map((mission) => ({ game: 'deep-sea', mission })),
    ...upTo(10).map(() => ({ game: 'academy' })),
  ];
  for (const choice of choices) {
    const held = choice.game === 'academy' ? newTraining(players, random).held : [];
    const last = [...randomAttempt(planFor({ ...choice, players }), random, held)].at(-1);
    expect(last.ending.reason).toMatch(/^(Won|Lost) in trick \d+: .+\.$/);
  }
});
