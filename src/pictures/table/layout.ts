import type { TablePresentation } from '../../presentation/table.ts';
import { type Band, heightOf, MARGIN } from '../art/sheet.ts';
import { levelBand, levelsRow } from './academy.ts';
import { footer, header } from './edges.ts';
import { lanes, PLATE, type Row } from './lanes.ts';
import { radioRow } from './radio.ts';
import { stacksBand } from './stacks.ts';
import { offeredCards, ownedCards } from './task-cards.ts';
import { type Entry, taskList } from './task-list.ts';
import { speechRow, trickRow } from './trick.ts';

/** Always the same, so that the buttons under the picture never move. A phone shows it about 250 tall. */
export const HEIGHT = 512;

/** The least that is left for a card in the trick, and for a speech bubble. */
const TRICK = 104;
const SPEECH = 72;

const given = <Item>(items: readonly (Item | false | null)[]): Item[] => items.flatMap((item) => item || []);

/** Goals, then the tasks on offer, then each seat's. */
function entriesOf({ game, goals, tasks, seats }: TablePresentation): Entry[] {
  if (game === 'planet-nine') return [...goals];
  const owners = [null, ...seats.map(({ seat }) => seat)];
  return [...goals, ...owners.flatMap((seat) => tasks.filter(({ owner }) => owner === seat))];
}

/** Planet Nine's task cards: those that are taken, and those on offer. */
function cardBands(table: TablePresentation, room: number): Band[] {
  const { game, tasks, isPlaying } = table;
  if (game !== 'planet-nine' || tasks.length === 0) return [];
  const tokens = tasks.some(({ token }) => token) ? 22 : 0;
  if (tasks.every(({ owner }) => owner !== null))
    return [ownedCards(table, Math.min(room, (isPlaying ? 118 : 150) + tokens))];
  const owned = Math.min(room / 2, 118 + tokens);
  return [ownedCards(table, owned), offeredCards(table, room - owned)];
}

/** What the tasks leave over goes to the seats' lanes. */
export function bandsOf(table: TablePresentation): Band[] {
  const { isPlaying, tasks, seats, stacks, level, game } = table;
  const entries = entriesOf(table);
  const isShared = tasks.every(({ owner }) => owner !== null);
  const isAnnouncing = game === 'academy' && tasks.length === 0;
  const speaks = isShared || seats.some(({ said }) => said);
  const radio = isShared && !isAnnouncing && radioRow(table);
  const hasFooter = isPlaying || table.notes.length > 0 || table.sharedTokens !== null;

  const top = header(table);
  const below = given([
    level && levelBand(level),
    stacks.length > 0 && stacksBand(table, entries.length > 2 || level || tasks.length > 0 ? 58 : 84),
    hasFooter && footer(table),
  ]);
  const least = isPlaying ? TRICK : speaks ? SPEECH : 0;
  const room = HEIGHT - MARGIN - PLATE - least - heightOf(given<Band | Row>([top, radio, ...below]));
  const list =
    entries.length > 0 && taskList(table, entries, tasks.length > 0 && game === 'planet-nine' ? 52 : room);
  const middle = given([...cardBands(table, room - (list ? list.height : 0)), list]);
  const spare = room - heightOf(middle);

  const rows = isAnnouncing
    ? [speechRow(table, least), levelsRow(spare)]
    : given([(isPlaying ? trickRow : speechRow)(table, least + spare), radio]);
  return [top, lanes(table, rows), ...middle, ...below];
}
