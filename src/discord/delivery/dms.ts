import { RESTJSONErrorCodes as Codes, MessageFlags } from 'discord.js';
import { isQuiet } from '../../players/profile.ts';
import { isMidAttempt, isPresent, playerAt, type Wait } from '../../tables/table.ts';
import { playerView, tableView } from '../../tables/views.ts';
import { noticed, noticesDue, waitsFor } from '../../tables/waits/waits.ts';
import { codeOf, digest, isMalformed, unlessRefused } from '../api.ts';
import { mention, notice } from '../screens/play/notice.ts';
import { throughDm } from './dm-channel.ts';
import { panelErrand } from './panels.ts';
import { editionOf } from './render.ts';
import type { Address, Screen } from './screen.ts';
import type { DeliveryContext, Update } from './update.ts';

/** Stands for a deal whose DM could not be sent, so that it is not owed again. */
const unsent = (edition: string): Address => ({
  edition,
  channelId: '',
  messageId: '',
  token: null,
  expiresAt: null,
});

const nonceFor = (round: DeliveryContext, waits: readonly Wait[]): string =>
  digest(
    round.table.id,
    waits.map(({ userId, key, since, sent }) => [userId, key, since, sent]),
  );

/** Posts the player's hand, which becomes their live DM: as a notice if it is to be heard, else as a silent panel. */
async function postHand(
  round: DeliveryContext,
  screen: Screen,
  channelId: string,
  how: { nonce: string; aloud: boolean; wait?: Wait },
): Promise<void> {
  const { table, means } = round;
  const view = playerView(table, screen.whose);
  if (!view) return;
  const { message, fingerprint } = round.render(screen);
  const mayBeRepeat = screen.repeats(how.nonce) || round.inDoubt;
  const messageId = await screen.write(mayBeRepeat ? null : fingerprint, () =>
    how.aloud
      ? means.api.post(channelId, notice(view, means.emoji.style, how.wait), how.nonce)
      : means.api.post(channelId, message, how.nonce, MessageFlags.SuppressNotifications),
  );
  await round.moveTo(screen, { ...unsent(editionOf(table)), channelId, messageId });
}

/** Such a player already has the hand before them. */
function isAtPanel({ table, now, screen: screenOf }: DeliveryContext, userId: string): boolean {
  const player = playerAt(table, userId);
  return player !== undefined && isPresent(player, now) && screenOf('panel', userId).liveToken(now) !== null;
}

async function sendDeal(round: DeliveryContext, screen: Screen): Promise<void> {
  const urgency = isAtPanel(round, screen.whose) ? 'chore' : 'post';
  const isOpen = await throughDm(round, screen.whose, urgency, async (channelId) => {
    const { table, now } = round;
    const player = playerAt(table, screen.whose);
    if (!player) return;
    const aloud = !isPresent(player, now) && player.profile.notices === 'dm' && !isQuiet(player.profile, now);
    const seating = table.attempt?.holders.findLastIndex(({ userId }) => userId === player.id);
    const nonce = digest(table.id, editionOf(table), player.id, seating, screen.address?.edition);
    await postHand(round, screen, channelId, { nonce, aloud });
  });
  if (!isOpen) await round.moveTo(screen, unsent(editionOf(round.table)));
}

async function sendNotice(round: DeliveryContext, screen: Screen): Promise<void> {
  const userId = screen.whose;
  // What is due is looked up at the last moment, which drops a notice that has gone stale.
  let due: Wait[] = [];
  // Whoever prefers a mention still gets a DM where the bot cannot post in the channel.
  const takesDms = playerAt(round.table, userId)?.profile.notices === 'dm' || round.table.trouble !== null;
  const byDm = async (channelId: string) => {
    due = noticesDue(round.table, userId, round.now);
    if (due[0])
      await postHand(round, screen, channelId, { nonce: nonceFor(round, due), aloud: true, wait: due[0] });
  };
  if (!takesDms || !(await throughDm(round, userId, 'post', byDm))) {
    await round.turn('post');
    const { table, means } = round;
    due = noticesDue(table, userId, round.now);
    if (due[0] && !table.trouble) {
      await unlessRefused(
        means.api.post(table.channelId, mention(tableView(table), due[0]), nonceFor(round, due)),
      );
    }
  }
  if (due.length > 0)
    await round.means.tables.change(round.table.id, (table, { now }) => noticed(table, due, now));
}

async function editDm(round: DeliveryContext, screen: Screen, address: Address): Promise<void> {
  await round.turn('edit');
  if (screen.address !== address) return;
  const { message, fingerprint } = round.render(screen);
  try {
    await screen.write(fingerprint, () =>
      round.means.api.edit(address.channelId, address.messageId, message),
    );
  } catch (error) {
    const code = codeOf(error);
    if (code === null || isMalformed(error)) throw error;
    const isTooOld = code === Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
    // Owing the deal's DM again is how it is posted anew.
    await round.moveTo(screen, unsent(isTooOld ? address.messageId : address.edition));
  }
}

/**
 * An edit with the bot's token counts against its allowance. So a DM gets one only when there is something
 * to do on it and its player is not playing this deal on a panel, or to wipe the hand of someone who has left.
 */
function isWorthEditing({ table, now, screen: screenOf }: DeliveryContext, userId: string): boolean {
  if (!playerAt(table, userId)) return true;
  const panel = screenOf('panel', userId);
  const playsOnPanel = panel.liveToken(now) && panel.address?.edition === editionOf(table);
  if (table.closed || playsOnPanel) return false;
  return table.attempt?.state.ending != null || waitsFor(table, userId).length > 0;
}

export function dmErrand(round: DeliveryContext, screen: Screen): Update {
  const { table, now } = round;
  const { address, whose: userId } = screen;
  if (noticesDue(table, userId, now).length > 0) return () => sendNotice(round, screen);
  const isDealt = !table.closed && isMidAttempt(table) && table.attempt?.state.deals !== 0;
  if (isDealt && playerAt(table, userId) && address?.edition !== editionOf(table))
    return () => sendDeal(round, screen);
  const needsBot = address?.messageId && !screen.liveToken(now) && isWorthEditing(round, userId);
  if (needsBot && screen.shown !== round.render(screen).fingerprint)
    return () => editDm(round, screen, address);
  return panelErrand(round, screen);
}
