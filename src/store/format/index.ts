import { message } from '../../message.ts';
import type { State, Training } from '../../rules/index.ts';
import type { Table } from '../../tables/table.ts';

/** The version of the JSON that tables, attempts and trainings are stored as. */
const FORMAT = 1;

/** A stored value that this release cannot make sense of. It is left as it is. */
export class Unreadable extends Error {}

export const stored = (value: Table | State | Training): string => JSON.stringify({ format: FORMAT, value });

const prose = (text: unknown) => (typeof text === 'string' ? message('prose', { text }) : text);

/** News and endings were once stored in English, which is kept as it stands. */
function withProse(key: string, value: unknown): unknown {
  if (key === 'news' && Array.isArray(value)) return value.map(prose);
  return key === 'reason' ? prose(value) : value;
}

const reader =
  <Value>(listsOf: (value: Value) => unknown[]) =>
  (json: string): Value => {
    try {
      const { format, value } = JSON.parse(json.replaceAll('"desk":', '"selection":'), withProse);
      if (format === FORMAT && listsOf(value).every(Array.isArray)) return value;
    } catch {
      // The parser's own message would quote the text, which holds hands.
    }
    throw new Unreadable(`The stored value is damaged, or is not of format ${FORMAT}.`);
  };

const listsOfState = (state: State) => [state.hands, state.tasks, state.tricks, state.plan.steps];

export const readState = reader(listsOfState);
export const readTraining = reader<Training>(({ held, rounds }) => [held, rounds]);
export const readTable = reader<Table>(({ sitters, waits, attempt }) => [
  sitters,
  waits,
  ...(attempt ? listsOfState(attempt.state) : []),
]);
