import {
  addRows,
  advance,
  assemble,
  BLOCK,
  eachBlock,
  eachLane,
  FLOAT,
  get,
  LANES,
  load,
  OVER_ROWS,
  plus,
  store,
  sweep,
  times,
  total,
  ZERO,
} from './assembly.ts';

/** How many floats a vector has, and how many bytes. */
export const WIDTH = 64;
export const VECTOR = WIDTH * FLOAT;
const LAYER = BLOCK * FLOAT;

/** The network's inner loops, in WebAssembly for the sake of its vector instructions. Arguments are addresses. */
export interface Kernels {
  /** Sets the vector to the sum of the listed rows. */
  sum(vector: number, from: number, to: number): void;
  /** Adds the positive part of that sum to the vector. */
  pool(vector: number, from: number, to: number): void;
  /** Passes the floats between two addresses through the hidden layer, whose bias and the output layer follow it. */
  score(from: number, to: number, layer: number, hidden: number): number;
}

const positive = (lane: string): string => `(f32x4.pmax ${get(lane)} ${ZERO})`;

export const kernelsFor = assemble<Kernels>(`
  (func (export "sum") ${OVER_ROWS}
    ${eachBlock(WIDTH, (block) => addRows(block) + eachLane(block, (lane, at) => store('$vector', at, get(lane))))})

  (func (export "pool") ${OVER_ROWS}
    ${eachBlock(WIDTH, (block) => addRows(block) + eachLane(block, (lane, at) => store('$vector', at, plus(load('$vector', at), positive(lane)))))})

  (func (export "score") (param $from i32) (param $to i32) (param $row i32) (param $hidden i32) (result f32)
    (local $at i32) (local $x v128) ${LANES}
    ${sweep(
      FLOAT,
      `(local.set $x (v128.load32_splat ${get('$at')}))
       ${eachLane(0, (lane, at) => `(local.set ${lane} ${plus(get(lane), times(get('$x'), load('$row', at)))})`)}
       ${advance('$row', LAYER)}`,
    )}
    (local.set $x ${ZERO})
    ${eachLane(
      0,
      (lane, at) => `
        (local.set ${lane} ${plus(get(lane), load('$row', at))})
        ${store('$hidden', at, positive(lane))}
        (local.set $x ${plus(get('$x'), times(positive(lane), load('$row', LAYER + at)))})`,
    )}
    ${total('$x')})`);
