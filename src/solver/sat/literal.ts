/** Twice a variable's number, plus one if it is negated. Variable 0 is the constant. */
export type Literal = number;

export const TRUE: Literal = 0;
export const FALSE: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;

type Numbers = Int8Array | Int32Array | Float64Array;

/** The array itself if it has room for `length` items, else a copy with room to spare. */
export function withRoom<Items extends Numbers>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(length * 2);
  larger.set(items);
  return larger;
}
