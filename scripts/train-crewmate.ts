/** Trains the AI's two networks by self-play. The same options give the same weights. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { packWeights, WEIGHTS_FILE } from '../src/crewmate/instinct/weights.ts';
import { worldOf } from '../src/crewmate/world/compile.ts';
import { type Game, seeded } from '../src/rules/index.ts';
import { dealFor, lesson } from './crewmate/lessons.ts';
import { SelfPlay } from './crewmate/self-play.ts';

const GAMES_A_LESSON = 4;
const GAMES_AN_UPDATE = 64;
const REPORTS = 16;
/** Both fall toward zero as training goes on. */
const RATE = 0.003;
const CURIOSITY = 0.012;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1600000' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: WEIGHTS_FILE },
  },
});
const games = Number(values.games);
const random = seeded(Number(values.seed));
const selfPlay = new SelfPlay(random);
const results = new Map<Game, { won: number; played: number }>();

function report(played: number): void {
  const rates = [...results].map(([game, row]) => `${game} ${((100 * row.won) / row.played).toFixed(1)}%`);
  console.log(`${played} games, ${Math.round(process.cpuUsage().user / 1e6)} s: ${rates.sort().join(', ')}`);
  results.clear();
  writeFileSync(values.out, packWeights(selfPlay.networks));
}

let world = worldOf(lesson(random));
for (let played = 1; played <= games; played++) {
  const toGo = 1 - played / games;
  world.deal(dealFor(world.terms, random));
  world.handOut();
  selfPlay.practise(world, CURIOSITY * (0.15 + 0.85 * toGo));

  const { game } = world.terms.plan;
  const row = results.get(game) ?? { won: 0, played: 0 };
  results.set(game, { won: row.won + Number(world.outcome === 'won'), played: row.played + 1 });
  if (played % GAMES_A_LESSON === 0) world = worldOf(lesson(random));
  if (played % GAMES_AN_UPDATE === 0) for (const network of selfPlay.networks) network.update(RATE * toGo);
  if (played % Math.ceil(games / REPORTS) === 0 || played === games) report(played);
}
