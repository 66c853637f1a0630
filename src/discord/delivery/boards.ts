import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { HOUR, SECOND } from '../../clock.ts';
import { finishedAttempt } from '../../runtime/history.ts';
import type { Table, Trouble } from '../../tables/table.ts';
import { tableView } from '../../tables/views.ts';
import { codeOf, digest, unlessRefused } from '../api.ts';
import { board, pictureInput, retiredBoard } from '../screens/play/board.ts';
import type { Address, Rendered, Screen } from './screen.ts';
import type { DeliveryContext, Update } from './update.ts';

/** Refusals of an edit that a new message gets round. Posting also reopens an archived thread. */
const POST_ANEW = [
  Codes.UnknownMessage,
  Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Codes.InvalidActionOnArchivedThread,
];

const TROUBLES: Readonly<Record<number, Trouble['why']>> = {
  [Codes.UnknownChannel]: 'gone',
  [Codes.MissingAccess]: 'forbidden',
  [Codes.MissingPermissions]: 'forbidden',
  [Codes.ThreadLocked]: 'locked',
};
const MAX_TROUBLE_TRIES = 20;

const wantsPicture = ({ options, mayAttach, attempt, closed }: Table): boolean =>
  options.pictures &&
  mayAttach &&
  attempt !== null &&
  attempt.state.deals > 0 &&
  (!closed || attempt.state.ending !== null);

export function boardAddress(
  { channelId, reposts }: Pick<Table, 'channelId' | 'reposts'>,
  messageId: string,
): Address {
  return { edition: `${reposts}`, channelId, messageId, token: null, expiresAt: null };
}

const isWhereWanted = (address: Address, table: Table): boolean =>
  address.channelId === table.channelId && address.edition === `${table.reposts}`;

const fingerprintOf = (round: DeliveryContext, screen: Screen): string =>
  `${round.render(screen).fingerprint}${wantsPicture(round.table) ? '+' : ''}`;

/** A picture that cannot be drawn in time is left out until the next change. */
async function illustrated(round: DeliveryContext, screen: Screen): Promise<Rendered> {
  const { table, means } = round;
  const rendered = { message: round.render(screen).message, fingerprint: fingerprintOf(round, screen) };
  const view = wantsPicture(table) ? tableView(table) : null;
  const picture = view?.attempt && (await means.workers.boardPicture(pictureInput(view, view.attempt)));
  return view && picture ? { ...rendered, message: board(view, means.emoji.style, picture) } : rendered;
}

async function edit(
  round: DeliveryContext,
  screen: Screen,
  { channelId, messageId }: Address,
  rendered: Rendered,
): Promise<boolean> {
  try {
    await screen.write(rendered.fingerprint, () =>
      round.means.api.edit(channelId, messageId, rendered.message),
    );
    return true;
  } catch (error) {
    if (!POST_ANEW.includes(codeOf(error) ?? 0)) throw error;
    await round.turn('post');
    return false;
  }
}

async function publish(round: DeliveryContext, screen: Screen): Promise<void> {
  const { api, chatter } = round.means;
  await round.turn(screen.address ? 'edit' : 'post');
  const { id, channelId, board: number, closed, reposts } = round.table;
  if (screen.whose !== `${number}`) return;
  const old = screen.address;
  const rendered = await illustrated(round, screen);
  const isInPlace =
    old && (closed || (isWhereWanted(old, round.table) && !chatter.hasBuried(channelId, old.messageId)));
  if (old && isInPlace && (await edit(round, screen, old, rendered))) return;
  if (closed) return round.forget(screen);

  const nonce = digest(id, number, channelId, old?.messageId);
  const mayBeRepeat = screen.repeats(nonce) || round.inDoubt;
  const messageId = await screen.write(mayBeRepeat ? null : rendered.fingerprint, () =>
    api.post(channelId, rendered.message, nonce),
  );
  // The old one is a loose end, so that neither a failure nor a restart leaves two boards.
  await Promise.all([
    old && round.moveTo(round.screen('board', number, old.messageId), old),
    round.moveTo(screen, boardAddress({ channelId, reposts }, messageId)),
  ]);
}

/** Tries again ever more rarely, since Discord bans an address that it refuses too often. */
function troubled(table: Table, why: Trouble['why'], now: number): Table {
  // A channel that refuses a picture may still take text. A press there tells whether files are allowed again.
  if (why === 'forbidden' && wantsPicture(table)) return { ...table, mayAttach: false };
  const tries = (table.trouble?.tries ?? 0) + 1;
  const givesUp = why === 'gone' || tries >= MAX_TROUBLE_TRIES;
  return {
    ...table,
    trouble: { why, tries, retryAt: givesUp ? null : now + Math.min(5 * SECOND * 2 ** tries, 6 * HOUR) },
  };
}

async function keepBoard(round: DeliveryContext, screen: Screen): Promise<void> {
  const { id, channelId } = round.table;
  const { tables } = round.means;
  try {
    await publish(round, screen);
    if (round.table.trouble) await tables.change(id, (table) => ({ ...table, trouble: null }));
  } catch (error) {
    const why = TROUBLES[codeOf(error) ?? 0];
    if (!why) throw error;
    if (round.table.closed) return round.forget(screen);
    await tables.change(id, (table, { now }) =>
      table.channelId === channelId ? troubled(table, why, now) : table,
    );
  }
}

async function retire(
  round: DeliveryContext,
  screen: Screen,
  { channelId, messageId }: Address,
): Promise<void> {
  const { api, tables, emoji } = round.means;
  const place = { id: round.table.id, board: Number(screen.whose) };
  const finished = await finishedAttempt(tables.context().db, place.id, place.board);
  if (finished) {
    await round.turn('chore');
    await unlessRefused(
      api.edit(channelId, messageId, retiredBoard(place, finished.state, finished.participants, emoji.style)),
    );
  }
  await round.forget(screen);
}

export function boardErrand(round: DeliveryContext, screen: Screen): Update {
  const { table, now } = round;
  const { address } = screen;
  if (screen.whose !== `${table.board}`) return address && (() => retire(round, screen, address));
  if (table.closed && (!address || table.trouble)) return null;
  if (table.trouble)
    return (table.trouble.retryAt ?? Infinity) <= now ? () => keepBoard(round, screen) : null;
  const isCurrent = address && isWhereWanted(address, table) && screen.shown === fingerprintOf(round, screen);
  return isCurrent ? null : () => keepBoard(round, screen);
}
