/** Trains the AI's two networks by self-play. The same seed gives the same weights. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { worldOf } from '../src/crewmate/goals/compile.ts';
import { packWeights, unpackWeights, WEIGHTS_FILE } from '../src/crewmate/policy/weights.ts';
import { type Game, seeded } from '../src/rules/index.ts';
import { dealFor, randomTerms } from './crewmate/random-attempts.ts';
import { SelfPlay } from './crewmate/self-play.ts';

/** In each stage the pace falls evenly between two values. It scales the learning rate and the entropy bonus. */
const STAGES = [
  { games: 800_000, from: 1, to: 0.5 },
  { games: 300_000, from: 0.5, to: 0 },
];
const RATE = 0.003;
const ENTROPY_BONUS = 0.012;
const GAMES_PER_TERMS = 4;
const GAMES_AN_UPDATE = 64;
const GAMES_A_REPORT = 100_000;

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: WEIGHTS_FILE },
    // A later stage carries on from the weights in the output file.
    stage: { type: 'string', default: '1' },
  },
});

const results = new Map<Game, { won: number; played: number }>();

function report(played: number): void {
  const rates = [...results].map(([game, row]) => `${game} ${((100 * row.won) / row.played).toFixed(1)}%`);
  console.log(`${played} games, ${Math.round(process.cpuUsage().user / 1e6)} s: ${rates.sort().join(', ')}`);
  results.clear();
}

function train({ games, from, to }: (typeof STAGES)[number], index: number): void {
  const random = seeded(Number(flags.seed) + index);
  const selfPlay = new SelfPlay(random);
  if (index > 0) unpackWeights(readFileSync(flags.out), selfPlay.networks);
  let world = worldOf(randomTerms(random));
  for (let played = 1; played <= games; played++) {
    const pace = from - (from - to) * (played / games);
    world.deal(dealFor(world.terms, random));
    world.handOut();
    selfPlay.train(world, ENTROPY_BONUS * (0.15 + 0.85 * pace));

    const { game } = world.terms.plan;
    const row = results.get(game) ?? { won: 0, played: 0 };
    results.set(game, { won: row.won + Number(world.outcome === 'won'), played: row.played + 1 });
    if (played % GAMES_PER_TERMS === 0) world = worldOf(randomTerms(random));
    if (played % GAMES_AN_UPDATE === 0) for (const network of selfPlay.networks) network.update(RATE * pace);
    if (played % GAMES_A_REPORT === 0) report(played);
  }
  writeFileSync(flags.out, packWeights(selfPlay.networks));
}

for (const [index, stage] of STAGES.entries()) if (index + 1 >= Number(flags.stage)) train(stage, index);
