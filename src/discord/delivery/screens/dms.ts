// Keeps each player one live DM for the table.

import { RESTJSONErrorCodes as Codes, MessageFlags } from 'discord.js';
import { isQuiet } from '../../../players/quiet-hours.ts';
import type { Wait } from '../../../tables/table.ts';
import { isMidAttempt, isPresent, playerAt } from '../../../tables/table.ts';
import { digest } from '../../api.ts';
import type { Payload } from '../../screens/parts.ts';
import { notice } from '../../screens/play/notice.ts';
import { panelView } from '../../screens/views.ts';
import { throughDm } from '../notices/dm-channel.ts';
import { editionOf, illustrated } from '../render.ts';
import type { Address, Screen } from '../screen.ts';
import { postedAt } from '../screen.ts';
import type { DeliveryContext, Update } from '../update.ts';
import { isStale, renderUnpressed } from './freshness.ts';
import { tokenUpdate } from './panels.ts';
import { POSTING, unconfirmedPost } from './stray-messages.ts';

/** Stands for a deal whose DM could not be sent, so that it is not owed again. */
const unsent = (edition: string): Address => postedAt(edition, '', '');

/** Posts the player's hand, in place of their DM before it: as a notice if it is to be heard, else as a silent panel. */
export async function postHand(
  context: DeliveryContext,
  screen: Screen,
  channelId: string,
  { nonce, aloud, wait }: { nonce: string; aloud: boolean; wait?: Wait },
): Promise<void> {
  const { table, placement, services } = context;
  const own = panelView(table, placement, screen.whose, 'dm');
  if (!own) return;
  const asPanel = renderUnpressed(context, screen, wait !== undefined);
  const rendered = aloud
    ? {
        ...asPanel,
        ...illustrated(own, (view) => notice(view, services.styles.ofPlayer(table, screen.whose), wait)),
      }
    : asPanel;
  const flags = aloud ? 0 : MessageFlags.SuppressNotifications;
  const post = (message: Payload) => services.api.post(channelId, message, nonce, flags);
  const messageId = await context.send(screen, rendered, post, screen.repeats(nonce) || context.inDoubt);
  const address = postedAt(editionOf(table), channelId, messageId);
  // A DM that is noted as being replaced is a stray message already.
  const isNoted = unconfirmedPost(context, screen.whose) !== null;
  await (isNoted ? context.moveTo(screen, address) : context.replace(screen, address));
}

/** Such a player already has the hand before them. */
function isAtPanel({ table, now, screen: screenOf }: DeliveryContext, userId: string): boolean {
  const player = playerAt(table, userId);
  return player !== undefined && isPresent(player, now) && screenOf('panel', userId).byToken(now) !== null;
}

/**
 * A press on the old DM settles that the deal's is not owed. So where one is likely, the post is noted first,
 * and stays owed until Discord has said which message it is.
 */
async function nonceForDeal(context: DeliveryContext, screen: Screen): Promise<string> {
  const { table, now } = context;
  const { whose, address } = screen;
  const seating = table.attempt?.holders.findLastIndex(({ userId }) => userId === whose);
  const nonce = digest(table.id, editionOf(table), whose, seating, address?.edition);
  const old = screen.byToken(now);
  if (!old) return nonce;
  const noted = unconfirmedPost(context, whose) ?? nonce;
  await context.moveTo(context.screen('dm', whose, POSTING), postedAt(noted, old.channelId, old.messageId));
  return noted;
}

async function sendDeal(context: DeliveryContext, screen: Screen): Promise<void> {
  const urgency = isAtPanel(context, screen.whose) ? 'tidy' : 'post';
  const isOpen = await throughDm(context, screen, urgency, async (channelId) => {
    const nonce = await nonceForDeal(context, screen);
    const { table, now } = context;
    const player = playerAt(table, screen.whose);
    if (!player) return;
    const aloud =
      !player.isCovered &&
      !isPresent(player, now) &&
      player.profile.notices === 'dm' &&
      !isQuiet(player.profile, now);
    await postHand(context, screen, channelId, { nonce, aloud });
  });
  if (!isOpen) await context.moveTo(screen, unsent(editionOf(context.table)));
}

async function editDm(context: DeliveryContext, screen: Screen, address: Address): Promise<void> {
  await context.turn('edit');
  if (screen.address !== address) return;
  try {
    await context.send(screen, context.render(screen), (message) =>
      context.services.api.edit(address.channelId, address.messageId, message),
    );
  } catch (error) {
    const isTooOld =
      context.accept(screen, error).code === Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
    // Owing the deal's DM again is how it is posted anew.
    await (isTooOld
      ? context.replace(screen, unsent(address.messageId))
      : context.moveTo(screen, unsent(address.edition)));
  }
}

export function dmUpdate(context: DeliveryContext, screen: Screen): Update {
  const { table, now } = context;
  const { address, whose: userId } = screen;
  const isDealt = !table.closed && isMidAttempt(table) && table.attempt?.state.deals !== 0;
  const isOwed =
    address?.edition !== editionOf(table) || (screen.byToken(now) && unconfirmedPost(context, userId));
  if (isDealt && playerAt(table, userId) && isOwed) return () => sendDeal(context, screen);
  const needsBot = address?.messageId && !screen.byToken(now);
  if (needsBot && isStale(context, screen)) return () => editDm(context, screen, address);
  return tokenUpdate(context, screen);
}
