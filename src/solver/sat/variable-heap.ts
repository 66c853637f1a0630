import { withRoom } from './literal.ts';

const DECAY = 0.95;
const TOO_LARGE = 1e100;

/** Which variable to decide next: a heap, with those in the most recent conflicts on top (VSIDS). */
export class VariableHeap {
  private activity = new Float64Array(0);
  /** Counted from 1, so that place 0 means "not in the heap". */
  private heap = new Int32Array(0);
  private places = new Int32Array(0);
  private size = 0;
  private increment = 1;

  reserve(variables: number): void {
    this.activity = withRoom(this.activity, variables);
    this.heap = withRoom(this.heap, variables + 1);
    this.places = withRoom(this.places, variables);
  }

  add(variable: number): void {
    if (this.places[variable] === 0) this.raise(variable, ++this.size);
  }

  /** The most active variable, or 0 if none is left. */
  take(): number {
    if (this.size === 0) return 0;
    const top = this.heap[1] ?? 0;
    const last = this.heap[this.size--] ?? 0;
    if (this.size > 0) this.sink(last);
    this.places[top] = 0;
    return top;
  }

  bump(variable: number): void {
    this.activity[variable] = (this.activity[variable] ?? 0) + this.increment;
    const place = this.places[variable] ?? 0;
    if (place > 0) this.raise(variable, place);
  }

  /** Makes later bumps count for more than earlier ones. */
  age(): void {
    this.increment /= DECAY;
    if (this.increment < TOO_LARGE) return;
    this.activity = this.activity.map((activity) => activity / TOO_LARGE);
    this.increment /= TOO_LARGE;
  }

  private raise(variable: number, from: number): void {
    const { heap, places, activity } = this;
    const own = activity[variable] ?? 0;
    let place = from;
    while (place > 1) {
      const parent = heap[place >> 1] ?? 0;
      if ((activity[parent] ?? 0) >= own) break;
      heap[place] = parent;
      places[parent] = place;
      place >>= 1;
    }
    heap[place] = variable;
    places[variable] = place;
  }

  private sink(variable: number): void {
    const { heap, places, activity, size } = this;
    const own = activity[variable] ?? 0;
    let place = 1;
    for (let below = 2; below <= size; below = place * 2) {
      if (below < size && (activity[heap[below + 1] ?? 0] ?? 0) > (activity[heap[below] ?? 0] ?? 0)) below++;
      const child = heap[below] ?? 0;
      if ((activity[child] ?? 0) <= own) break;
      heap[place] = child;
      places[child] = place;
      place = below;
    }
    heap[place] = variable;
    places[variable] = place;
  }
}
