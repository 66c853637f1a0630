import type { PublicView, SeatView } from '../rules/index.ts';
import type { Catalog } from '../text/catalog.ts';

const OWN_FIELDS: ReadonlySet<string> = new Set<keyof SeatView>([
  ...(['seat', 'hand', 'slots', 'moves', 'passedCalls'] as const),
  ...(['armed', 'unshown', 'ahead', 'sending', 'exchanges', 'held'] as const),
]);

const isSameTable = (one: PublicView, other: PublicView): boolean =>
  Object.entries(one).every(
    ([field, value]) => OWN_FIELDS.has(field) || other[field as keyof PublicView] === value,
  );

interface Inputs {
  readonly view: PublicView;
  readonly catalog: Catalog;
  /** Whatever else the result depends on. */
  readonly rest: string;
}

/** Each move is shown to the channel and to every seat, whose views share their public parts. */
export class Remembered<Result> {
  readonly #byTasks = new WeakMap<PublicView['tasks'], Inputs & { readonly result: Result }>();

  get(inputs: Inputs, workOut: () => Result): Result {
    const { view, catalog, rest } = inputs;
    const known = this.#byTasks.get(view.tasks);
    if (known?.catalog === catalog && known.rest === rest && isSameTable(view, known.view))
      return known.result;
    const result = workOut();
    this.#byTasks.set(view.tasks, { result, ...inputs });
    return result;
  }
}
