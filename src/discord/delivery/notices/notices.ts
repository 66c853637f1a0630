import { MINUTE } from '../../../clock.ts';
import type { Wait } from '../../../tables/table.ts';
import { playerAt } from '../../../tables/table.ts';
import { noticeAt, noticesDue } from '../../../tables/waits/notices.ts';
import { digest, type Urgency } from '../../api.ts';
import { mention } from '../../screens/play/notice.ts';
import { boardView } from '../../screens/views.ts';
import { warning } from '../refusals.ts';
import type { Screen } from '../screen.ts';
import { postHand } from '../screens/dms.ts';
import type { DeliveryContext, Update } from '../update.ts';
import { throughDm } from './dm-channel.ts';

// Tells a player that the table waits for them: by DM, or else by a mention.

const nonceFor = ({ table }: DeliveryContext, waits: readonly Wait[]): string =>
  digest(
    table.id,
    waits.map(({ userId, key, since, sent }) => [userId, key, since, sent]),
  );

/** Says whether Discord took it. */
async function postMention(context: DeliveryContext, screen: Screen, due: readonly Wait[]): Promise<boolean> {
  const { table, placement, services } = context;
  if (!due[0] || !placement.channelId || placement.trouble) return false;
  try {
    await services.api.post(
      placement.channelId,
      mention(boardView(table, placement), services.styles.ofPlayer(table, screen.whose), due[0]),
      nonceFor(context, due),
    );
    return true;
  } catch (error) {
    context.accept(screen, error);
    return false;
  }
}

/** After an outage there may be thousands, and with a post's head start they would hold up every live board. */
function urgencyOf({ table, now }: DeliveryContext, userId: string): Urgency {
  const isLate = (wait: Wait) => (noticeAt(table, wait, 0) ?? now) < now - MINUTE;
  return noticesDue(table, userId, now).every(isLate) ? 'edit' : 'post';
}

async function sendNotice(context: DeliveryContext, screen: Screen): Promise<void> {
  const userId = screen.whose;
  const urgency = urgencyOf(context, userId);
  // What is due is looked up at the last moment, which drops a notice that has gone stale.
  let due: Wait[] = [];
  const byDm = () =>
    throughDm(context, screen, urgency, async (channelId) => {
      due = noticesDue(context.table, userId, context.now);
      if (due[0])
        await postHand(context, screen, channelId, {
          nonce: nonceFor(context, due),
          aloud: true,
          wait: due[0],
        });
    });
  const byMention = async () => {
    await context.turn(urgency);
    due = noticesDue(context.table, userId, context.now);
    return due.length === 0 || postMention(context, screen, due);
  };
  // Whoever prefers a mention still gets a DM where the bot cannot post in the channel.
  const [first, second] =
    playerAt(context.table, userId)?.profile.notices === 'dm' ? [byDm, byMention] : [byMention, byDm];
  const isAsPreferred = await first();
  const isSent = isAsPreferred || (await second());
  if (due.length === 0) return;
  if (!isAsPreferred)
    context.services.onFallback(isSent ? (second === byDm ? 'dm' : 'mention') : 'not-notified');
  if (!isSent) await context.changePlacement(warning(context.table, userId, 'not-notified'));
  await context.services.tables.report(context.table.id, {
    type: isSent ? 'notice-sent' : 'notice-failed',
    waits: due,
  });
}

export const noticeUpdate = (context: DeliveryContext, screen: Screen): Update =>
  noticesDue(context.table, screen.whose, context.now).length > 0 ? () => sendNotice(context, screen) : null;
