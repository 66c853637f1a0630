import {
  addRows,
  advance,
  assemble,
  BLOCK,
  eachBlock,
  eachLane,
  eachRow,
  FLOAT,
  get,
  LANES,
  load,
  newMemory,
  OVER_ROWS,
  plus,
  store,
  sweep,
  times,
  total,
  ZERO,
} from '../../src/crewmate/policy/assembly.ts';
import { VECTOR, WIDTH } from '../../src/crewmate/policy/kernels.ts';
import {
  type Address,
  BIAS,
  HIDDEN,
  NETWORK_BYTES,
  Network,
  OUTPUT,
  WEIGHT_BYTES,
} from '../../src/crewmate/policy/network.ts';
import type { Random } from '../../src/rules/index.ts';

/** Every float has its gradient this far on; a weight has Adam's two averages further still. */
const GRADIENT = NETWORK_BYTES;
const MEAN = 2 * NETWORK_BYTES;
const SQUARE = MEAN + WEIGHT_BYTES;
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.998;
const WEIGHT_DECAY = 0.02;
/** The last two layers touch every score, so they move more slowly than the rows. */
const LAST_LAYERS = 0.3;

interface Kernels {
  unsum(vector: Address, from: Address, to: Address): void;
  unpool(vector: Address, from: Address, to: Address): void;
  unscore(from: Address, to: Address, layer: Address, hidden: Address): void;
  adam(from: Address, to: Address, rate: number): void;
}

const splat = (value: number) => `(f32x4.splat (f32.const ${value}))`;
const addTo = (pointer: string, at: number, value: string) =>
  store(pointer, at, plus(load(pointer, at), value));
const spread = (block: number) =>
  eachRow(eachLane(block, (lane, at) => addTo('$row', GRADIENT + at, get(lane))));
// The small term keeps an idle average from sinking into denormal numbers, which are slow.
const average = (at: number, decay: number, value: string) =>
  store(
    '$at',
    at,
    plus(plus(times(load('$at', at), splat(decay)), times(value, splat(1 - decay))), splat(1e-20)),
  );

const stride = `(f32x4.div ${load('$at', MEAN)} ${plus(`(f32x4.sqrt ${load('$at', SQUARE)})`, splat(1e-3))})`;
const shrinkage = times(load('$at', 0), splat(-WEIGHT_DECAY));

const kernelsFor = assemble<Kernels>(`
  (func (export "unsum") ${OVER_ROWS}
    ${eachBlock(WIDTH, (block) => eachLane(block, (lane, at) => `(local.set ${lane} ${load('$vector', GRADIENT + at)}) ${store('$vector', GRADIENT + at, ZERO)}`) + spread(block))})

  (func (export "unpool") ${OVER_ROWS}
    ${eachBlock(WIDTH, (block) => addRows(block) + eachLane(block, (lane, at) => `(local.set ${lane} (v128.and (f32x4.gt ${get(lane)} ${ZERO}) ${load('$vector', GRADIENT + at)}))`) + spread(block))})

  (func (export "unscore") (param $from i32) (param $to i32) (param $row i32) (param $hidden i32)
    (local $at i32) (local $x v128) (local $dot v128) ${LANES}
    ${eachLane(0, (lane, at) => `(local.set ${lane} ${load('$hidden', at)})`)}
    ${sweep(
      FLOAT,
      `(if (f32.gt (f32.load ${get('$at')}) (f32.const 0)) (then
         (local.set $x (v128.load32_splat ${get('$at')}))
         (local.set $dot ${ZERO})
         ${eachLane(0, (lane, at) => `${addTo('$row', GRADIENT + at, times(get('$x'), get(lane)))} (local.set $dot ${plus(get('$dot'), times(get(lane), load('$row', at)))})`)}
         (f32.store offset=${GRADIENT} ${get('$at')} ${total('$dot')})))
       ${advance('$row', BLOCK * FLOAT)}`,
    )})

  (func (export "adam") (param $from i32) (param $to i32) (param $rate f32) (local $at i32) (local $x v128)
    ${sweep(
      4 * FLOAT,
      `(local.set $x ${load('$at', GRADIENT)})
       ${store('$at', GRADIENT, ZERO)}
       ${average(MEAN, MEAN_DECAY, get('$x'))}
       ${average(SQUARE, SQUARE_DECAY, times(get('$x'), get('$x')))}
       ${addTo('$at', 0, times(`(f32x4.splat ${get('$rate')})`, plus(stride, shrinkage)))}`,
    )})`);

const Step = { sum: 0, pool: 1, score: 2 } as const;
const MAX_STEPS = 2 ** 18;

/** A network that keeps a tape of what it works out during a game, and can run it backward. */
export class Learner extends Network {
  /** How many scores the tape holds. */
  scores = 0;
  private readonly gradients = new Float32Array(MAX_STEPS);
  /** Four words a step: what it was, its vector, and its list (for a score, its hidden values). */
  private readonly tape = new Int32Array(4 * MAX_STEPS);
  private length = 0;
  private updates = 0;
  private readonly backward: Kernels;

  constructor(random: Random, memory = newMemory(SQUARE + WEIGHT_BYTES)) {
    super(memory);
    this.backward = kernelsFor(memory);
    for (let at = 0; at < WEIGHT_BYTES; at += FLOAT) {
      this.weights[at / FLOAT] = (random(2001) / 1000 - 1) * (at < HIDDEN ? 0.05 : 0.15);
    }
  }

  /** Vectors must last until the game's end. */
  override begin(): void {}

  override sum(): Address {
    const { from, to } = this;
    const vector = super.sum();
    this.record(Step.sum, vector, from, to);
    return vector;
  }

  override pool(vector: Address): void {
    this.record(Step.pool, vector, this.from, this.to);
    super.pool(vector);
  }

  override score(pooled: Address): number {
    const hidden = this.allocate();
    this.gradients[this.scores++] = 0;
    this.record(Step.score, pooled, hidden, 0);
    return super.score(pooled, hidden);
  }

  /** Asks for a score on the tape to rise, or to fall if the amount is negative. */
  setGradient(score: number, amount: number): void {
    this.gradients[score] = amount;
  }

  /** Carries the scores' gradients back to the weights, and empties the tape. */
  backpropagate(): void {
    const { tape } = this;
    let hasGradient = false;
    for (let at = this.length - 4; at >= 0; at -= 4) {
      const step = tape[at];
      const vector = tape[at + 1] ?? 0;
      const from = tape[at + 2] ?? 0;
      const to = tape[at + 3] ?? 0;
      if (step === Step.score) {
        const gradient = this.gradients[--this.scores] ?? 0;
        hasGradient = gradient !== 0;
        if (hasGradient) this.unscore(vector, from, gradient);
      } else if (step === Step.sum) this.backward.unsum(vector, from, to);
      else if (hasGradient) this.backward.unpool(vector, from, to);
    }
    this.length = 0;
    super.begin();
  }

  /** One step of Adam along the gradients gathered. */
  update(rate: number): void {
    this.updates++;
    const unbiased = Math.sqrt(1 - SQUARE_DECAY ** this.updates) / (1 - MEAN_DECAY ** this.updates);
    this.backward.adam(0, HIDDEN, rate * unbiased);
    this.backward.adam(HIDDEN, WEIGHT_BYTES, rate * unbiased * LAST_LAYERS);
  }

  private unscore(pooled: Address, hidden: Address, gradient: number): void {
    const { floats } = this;
    for (let unit = 0; unit < BLOCK; unit++) {
      const value = floats[hidden / FLOAT + unit] ?? 0;
      const slope = value > 0 ? gradient * (floats[OUTPUT / FLOAT + unit] ?? 0) : 0;
      this.addGradient(OUTPUT / FLOAT + unit, gradient * value);
      this.addGradient(BIAS / FLOAT + unit, slope);
      floats[hidden / FLOAT + unit] = slope;
    }
    this.backward.unscore(pooled, pooled + VECTOR, HIDDEN, hidden);
  }

  private addGradient(weight: number, amount: number): void {
    const at = GRADIENT / FLOAT + weight;
    this.floats[at] = (this.floats[at] ?? 0) + amount;
  }

  private record(step: number, vector: Address, from: Address, to: Address): void {
    const { tape, length } = this;
    tape[length] = step;
    tape[length + 1] = vector;
    tape[length + 2] = from;
    tape[length + 3] = to;
    this.length += 4;
  }
}
