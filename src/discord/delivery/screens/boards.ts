import { RESTJSONErrorCodes as Codes, type DiscordAPIError } from 'discord.js';
import { HOUR, SECOND } from '../../../clock.ts';
import { finishedAttempt } from '../../../runtime/lookup.ts';
import { codeOf, digest } from '../../api.ts';
import type { Placement, Trouble } from '../../placement.ts';
import { dormantBoard, retiredBoard } from '../../screens/play/board.ts';
import type { Address, Screen } from '../screen.ts';
import { postedAt } from '../screen.ts';
import type { DeliveryContext, Update } from '../update.ts';

const TROUBLES: Readonly<Record<string, Trouble>> = {
  [Codes.UnknownChannel]: 'gone',
  [Codes.MissingAccess]: 'forbidden',
  [Codes.MissingPermissions]: 'forbidden',
  [Codes.ThreadLocked]: 'locked',
};
const MAX_TROUBLE_TRIES = 20;

export const boardAddress = ({ channelId, reposts }: Placement, messageId: string): Address =>
  postedAt(`${reposts}`, channelId, messageId);

const isWhereWanted = (address: Address, { channelId, reposts }: Placement): boolean =>
  address.channelId === channelId && address.edition === `${reposts}`;

/** Says whether it was taken. A new message gets round a deleted or rationed one, and reopens an archived thread. */
async function edit(
  context: DeliveryContext,
  screen: Screen,
  { channelId, messageId }: Address,
): Promise<boolean> {
  try {
    await context.send(screen, context.render(screen), (message) =>
      context.services.api.edit(channelId, messageId, message),
    );
    return true;
  } catch (error) {
    if (TROUBLES[codeOf(error) ?? 0]) throw error;
    context.accept(screen, error);
    await context.turn('post');
    return false;
  }
}

async function publish(context: DeliveryContext, screen: Screen): Promise<void> {
  const { api, activity } = context.services;
  await context.turn(screen.address ? 'edit' : 'post');
  const { table, placement } = context;
  const { channelId } = placement;
  if (screen.whose !== `${table.board}`) return;
  const old = screen.address;
  const rendered = context.render(screen);
  const isInPlace =
    old && (table.closed || (isWhereWanted(old, placement) && !activity.hasBuried(channelId, old.messageId)));
  if (old && isInPlace && (await edit(context, screen, old))) return;
  if (table.closed) return context.forget(screen);

  const nonce = digest(table.id, table.board, channelId, old?.messageId);
  const mayBeRepeat = screen.repeats(nonce) || context.inDoubt;
  const messageId = await context.send(
    screen,
    rendered,
    (message) => api.post(channelId, message, nonce),
    mayBeRepeat,
  );
  await context.replace(screen, boardAddress(placement, messageId));
}

/** Tries again ever more rarely, and in the end only when something tells of a change. */
function troubleAfter({ code }: DiscordAPIError, { trouble }: Placement, now: number) {
  const why = TROUBLES[code] ?? 'refused';
  const tries = (trouble?.tries ?? 0) + 1;
  const givesUp = why === 'gone' || tries >= MAX_TROUBLE_TRIES;
  return {
    trouble: why,
    tries,
    retryAt: givesUp ? null : new Date(now + Math.min(5 * SECOND * 2 ** tries, 6 * HOUR)),
  };
}

async function keepBoard(context: DeliveryContext, screen: Screen): Promise<void> {
  const where = { tableId: context.table.id, channelId: context.placement.channelId };
  try {
    await publish(context, screen);
    if (context.placement.trouble)
      await context.changePlacement(['updatePlacement', where, { trouble: null, tries: 0, retryAt: null }]);
  } catch (error) {
    const refusal = context.accept(screen, error);
    if (context.table.closed) return context.forget(screen);
    await context.changePlacement([
      'updatePlacement',
      where,
      troubleAfter(refusal, context.placement, context.now),
    ]);
  }
}

async function retire(
  context: DeliveryContext,
  screen: Screen,
  { channelId, messageId }: Address,
): Promise<void> {
  const { api, tables, styles } = context.services;
  const place = { id: context.table.id, board: Number(screen.whose) };
  const finished = await finishedAttempt(tables.store, place.id, place.board);
  if (finished) {
    await context.turn('tidy');
    const message = retiredBoard(place, finished, styles.ofTable(context.table));
    await api.edit(channelId, messageId, message).catch((error) => context.accept(screen, error));
  }
  await context.forget(screen);
}

/** What is left in a channel that the table has given up. */
async function leaveBehind(
  context: DeliveryContext,
  screen: Screen,
  { channelId, messageId }: Address,
): Promise<void> {
  const { api, styles } = context.services;
  await context.turn('tidy');
  const message = dormantBoard(context.table, styles.ofTable(context.table));
  await api.edit(channelId, messageId, message).catch((error) => context.accept(screen, error));
  await context.forget(screen);
}

export function boardUpdate(context: DeliveryContext, screen: Screen): Update {
  const { table, placement, now } = context;
  const { address } = screen;
  const { trouble } = placement;
  if (screen.whose !== `${table.board}`) return address && (() => retire(context, screen, address));
  if (table.closed && (!address || trouble)) return null;
  if (!table.closed && !placement.channelId) return address && (() => leaveBehind(context, screen, address));
  if (!table.closed && table.isDormant) return () => context.changePlacement(['unplaceTable', table.id]);
  if (trouble) return (trouble.retryAt ?? Infinity) <= now ? () => keepBoard(context, screen) : null;
  const isCurrent =
    address &&
    (table.closed || isWhereWanted(address, placement)) &&
    screen.shown === context.render(screen).fingerprint;
  return isCurrent ? null : () => keepBoard(context, screen);
}
