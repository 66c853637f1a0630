import compile from 'watr/compile';

// Node has WebAssembly, but TypeScript declares it only for browsers.
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export interface Memory {
  readonly buffer: ArrayBuffer;
}

const PAGE = 65536;
export const FLOAT = 4;
const LANE = 4 * FLOAT;

export const newMemory = (bytes: number): Memory =>
  new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });

/** Turns functions in WebAssembly's text format into ones that work on a given memory. */
export function assemble<Exports>(functions: string): (memory: Memory) => Exports {
  const module = new WebAssembly.Module(compile(`(module (import "js" "memory" (memory 1)) ${functions})`));
  return (memory) => new WebAssembly.Instance(module, { js: { memory } }).exports as Exports;
}

/** The vector registers can hold this many floats and leave some spare, so wider vectors go a block at a time. */
export const BLOCK = 32;

/** Writes some code once for each block of a vector, given the block's offset in bytes. */
export const eachBlock = (width: number, code: (offset: number) => string): string =>
  Array.from({ length: width / BLOCK }, (_, block) => code(block * BLOCK * FLOAT)).join('\n');

/** Writes some code once for each four floats of a block, given their register and their offset in bytes. */
export const eachLane = (block: number, code: (register: string, offset: number) => string): string =>
  Array.from({ length: BLOCK / 4 }, (_, lane) => code(`$lane${lane}`, block + lane * LANE)).join('\n');

export const LANES = eachLane(0, (lane) => `(local ${lane} v128)`);
export const ZERO = '(v128.const f32x4 0 0 0 0)';

export const get = (local: string): string => `(local.get ${local})`;
export const load = (pointer: string, offset: number): string =>
  `(v128.load offset=${offset} ${get(pointer)})`;
export const store = (pointer: string, offset: number, value: string): string =>
  `(v128.store offset=${offset} ${get(pointer)} ${value})`;
export const plus = (a: string, b: string): string => `(f32x4.add ${a} ${b})`;
export const times = (a: string, b: string): string => `(f32x4.mul ${a} ${b})`;
export const advance = (pointer: string, bytes: number): string =>
  `(local.set ${pointer} (i32.add ${get(pointer)} (i32.const ${bytes})))`;

/** The sum of a register's four floats. */
export const total = (local: string): string =>
  [0, 1, 2, 3]
    .map((lane) => `(f32x4.extract_lane ${lane} ${get(local)})`)
    .reduce((a, b) => `(f32.add ${a} ${b})`);

/** Runs the body with `$at` going from `$from` up to `$to`. */
export const sweep = (step: number, body: string): string => `
  (local.set $at ${get('$from')})
  (block $done (loop $again
    (br_if $done (i32.ge_u ${get('$at')} ${get('$to')}))
    ${body}
    ${advance('$at', step)}
    (br $again)))`;

/** Runs the body with `$row` at each address that is listed from `$from` up to `$to`. */
export const eachRow = (body: string): string =>
  sweep(4, `(local.set $row (i32.load ${get('$at')})) ${body}`);

/** Adds up one block of the listed rows, in the lanes. */
export const addRows = (block: number): string => `
  ${eachLane(block, (lane) => `(local.set ${lane} ${ZERO})`)}
  ${eachRow(eachLane(block, (lane, offset) => `(local.set ${lane} ${plus(get(lane), load('$row', offset))})`))}`;

/** The head of a function over a vector and a list of rows. */
export const OVER_ROWS = `(param $vector i32) (param $from i32) (param $to i32) (local $at i32) (local $row i32) ${LANES}`;
