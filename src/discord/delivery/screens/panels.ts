import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { isPresent, playerAt } from '../../../tables/table.ts';
import type { ByToken } from '../../api.ts';
import { editionOf } from '../render.ts';
import type { Address, Screen } from '../screen.ts';
import { byToken } from '../screen.ts';
import type { DeliveryContext, Update } from '../update.ts';
import { folded, isStale } from './freshness.ts';
import { SPARE } from './stray-messages.ts';

/** Stands for a panel that does not exist yet, and that the token is to post below the new board. */
export const NOT_YET_POSTED = '0';

/** The means to edit the screen, if it is out of date. */
function ifStale(context: DeliveryContext, screen: Screen): ByToken | null {
  const message = screen.byToken(context.now);
  return message && message.messageId !== NOT_YET_POSTED && isStale(context, screen) ? message : null;
}

/** The board's message, if it has been posted below this panel. */
function boardBelow({ table, screen }: DeliveryContext, panel: Address): string | null {
  const board = screen('board', table.board).address;
  const isBelow = board?.channelId === panel.channelId && BigInt(panel.messageId) < BigInt(board.messageId);
  return isBelow ? board.messageId : null;
}

async function refresh(context: DeliveryContext, screen: Screen): Promise<void> {
  const message = ifStale(context, screen);
  if (!message) return;
  try {
    await context.send(screen, context.render(screen), (payload) =>
      context.services.api.editByToken(message, payload),
    );
  } catch (error) {
    const { code } = context.accept(screen, error);
    const { address } = screen;
    if (address?.token !== message.token) return;
    // Its player went back to it just as it was removed for one that had followed the board, so it follows again.
    if (code === Codes.UnknownMessage && screen.kind === 'panel' && boardBelow(context, address)) {
      screen.followed = null;
      return context.moveTo(screen, { ...address, messageId: NOT_YET_POSTED, isFollowUp: true });
    }
    // It was dismissed, or its token has run out. A press on it will bring a new one.
    await context.moveTo(screen, { ...address, token: null, expiresAt: null });
  }
}

/** Keeps a private screen up to date through the token of the latest press on it. */
export function tokenUpdate(context: DeliveryContext, screen: Screen): Update {
  if (ifStale(context, screen)) return () => context.whenFree(() => refresh(context, screen));
  return screen.address && !playerAt(context.table, screen.whose) ? () => context.forget(screen) : null;
}

async function tidyReplaced(context: DeliveryContext, screen: Screen): Promise<void> {
  const { api } = context.services;
  const [replaced = null] = screen.replaced;
  const old = byToken(replaced, context.now);
  if (old && old.messageId !== NOT_YET_POSTED && old.messageId !== screen.address?.messageId)
    await screen.tidy(old.messageId, api.editByToken(old, folded(context, screen, context.now).message));
  screen.replaced.shift();
}

/** The new board that a present player's panel is left above. Once cards are played, nothing moves under a finger. */
function boardToFollow(context: DeliveryContext, screen: Screen): string | null {
  const { table, now } = context;
  const [panel, player, state] = [screen.byToken(now), playerAt(table, screen.whose), table.attempt?.state];
  if (!panel || !player || !state || table.closed || !isPresent(player, now)) return null;
  const board = boardBelow(context, panel);
  const hasBegun = state.tricks.length + state.trick.length > 0 && panel.messageId !== NOT_YET_POSTED;
  return !hasBegun && screen.followed !== board ? board : null;
}

/** It is tried once: a follow-up has no nonce, and the old panel still works. */
async function follow(context: DeliveryContext, screen: Screen): Promise<void> {
  const { api } = context.services;
  const old = screen.byToken(context.now);
  screen.followed = boardToFollow(context, screen) ?? screen.followed;
  if (!old) return;
  const messageId = await context
    .send(screen, context.render(screen), (payload) => api.followUp(old.token, payload))
    .catch((error) => void context.accept(screen, error));
  if (!messageId) return;
  const below = { ...old, messageId, isFollowUp: true, edition: editionOf(context.table) };
  // A press on the old one came first, so that is where its player is looking.
  const isOvertaken = screen.address?.token !== old.token;
  if (isOvertaken)
    return context.moveTo(context.screen('panel', screen.whose, messageId), { ...below, edition: SPARE });
  await context.replace(screen, below, old.messageId === NOT_YET_POSTED ? null : { ...old, edition: SPARE });
}

export function panelUpdate(context: DeliveryContext, screen: Screen): Update {
  if (boardToFollow(context, screen)) return () => context.whenFree(() => follow(context, screen));
  const tidy =
    screen.replaced.length > 0 ? () => context.whenFree(() => tidyReplaced(context, screen)) : null;
  return tidy ?? tokenUpdate(context, screen);
}
