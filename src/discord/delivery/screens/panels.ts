import { isPresent, playerAt } from '../../../tables/table.ts';
import type { ByToken } from '../../api.ts';
import { unlessRefused } from '../../api.ts';
import { editionOf } from '../render.ts';
import type { Screen } from '../screen.ts';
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

async function refresh(context: DeliveryContext, screen: Screen): Promise<void> {
  const message = ifStale(context, screen);
  if (!message) return;
  try {
    await context.send(screen, context.render(screen), (payload) =>
      context.services.api.editByToken(message, payload),
    );
  } catch (error) {
    context.accept(screen, error);
    // It was dismissed, or its token has run out. A press on it will bring a new one.
    const { address } = screen;
    if (address?.token === message.token)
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
  if (old && old.messageId !== NOT_YET_POSTED && old.messageId !== screen.address?.messageId) {
    await unlessRefused(api.editByToken(old, folded(context, screen, context.now).message));
    // Its player may have gone back to it meanwhile.
    if (old.messageId === screen.address?.messageId) screen.doubt();
  }
  screen.replaced.shift();
}

/** The new board that a present player's panel is left above. Once cards are played, nothing moves under a finger. */
function boardToFollow({ table, now, screen: screenOf }: DeliveryContext, screen: Screen): string | null {
  const [panel, board, player] = [
    screen.byToken(now),
    screenOf('board', table.board).address,
    playerAt(table, screen.whose),
  ];
  const state = table.attempt?.state;
  if (!panel || !board || !player || !state || table.closed || !isPresent(player, now)) return null;
  const isAbove = panel.channelId === board.channelId && BigInt(panel.messageId) < BigInt(board.messageId);
  const hasBegun = state.tricks.length + state.trick.length > 0 && panel.messageId !== NOT_YET_POSTED;
  return isAbove && !hasBegun && screen.followed !== board.messageId ? board.messageId : null;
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
