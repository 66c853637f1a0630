import { BLOCK, FLOAT, type Memory, newMemory } from './assembly.ts';
import { type Feature, ROWS } from './features.ts';
import { type Kernels, kernelsFor, VECTOR, WIDTH } from './kernels.ts';

/** A place in a network's memory, in bytes. */
export type Address = number;

/** The weights come first: a row for each feature value, the hidden layer with its bias, and the output layer. */
export const HIDDEN: Address = ROWS * VECTOR;
export const BIAS: Address = HIDDEN + WIDTH * BLOCK * FLOAT;
export const OUTPUT: Address = BIAS + BLOCK * FLOAT;
export const WEIGHT_BYTES = OUTPUT + BLOCK * FLOAT;

/** Then the vectors of the sums under way, and the lists of rows that they were made from. */
const VECTORS: Address = Math.ceil(WEIGHT_BYTES / VECTOR) * VECTOR;
const LISTS: Address = VECTORS + 2 ** 22;
export const NETWORK_BYTES = LISTS + 2 ** 22;

const clamp = (value: number, size: number): number => (value < 0 ? 0 : value < size ? value : size - 1);

/**
 * A small network over sets. Facts are noted one by one; `sum` closes them into a vector, `pool` adds
 * their rectified sum to one, and `score` passes a pooled vector through the last two layers.
 */
export class Network {
  readonly weights: Float32Array;
  protected readonly floats: Float32Array;
  private readonly words: Int32Array;
  private readonly kernels: Kernels;
  private free: Address = VECTORS;
  /** The list of rows that is being noted. */
  protected from: Address = LISTS;
  protected to: Address = LISTS;

  constructor(memory: Memory = newMemory(NETWORK_BYTES)) {
    this.floats = new Float32Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.weights = this.floats.subarray(0, WEIGHT_BYTES / FLOAT);
    this.kernels = kernelsFor(memory);
  }

  /** Starts on a new question; earlier vectors are void. */
  begin(): void {
    this.free = VECTORS;
    this.from = this.to = LISTS;
  }

  /** Values past either end of a feature's range count as that end. */
  note(feature: Feature, a: number, b = 0, c = 0): void {
    const row = (clamp(a, feature.a) * feature.b + clamp(b, feature.b)) * feature.c + clamp(c, feature.c);
    this.include((feature.first + row) * VECTOR);
  }

  /** Notes everything that went into an earlier sum. */
  include(vector: Address): void {
    this.words[this.to >> 2] = vector;
    this.to += 4;
  }

  sum(): Address {
    const vector = this.allocate();
    this.kernels.sum(vector, this.from, this.to);
    this.from = this.to;
    return vector;
  }

  pool(vector: Address): void {
    this.kernels.pool(vector, this.from, this.to);
    this.from = this.to;
  }

  /** The hidden layer's values are left in the vector that follows, for training. */
  score(pooled: Address, hidden = this.allocate()): number {
    return this.kernels.score(pooled, pooled + VECTOR, HIDDEN, hidden);
  }

  protected allocate(): Address {
    this.free += VECTOR;
    return this.free - VECTOR;
  }
}
