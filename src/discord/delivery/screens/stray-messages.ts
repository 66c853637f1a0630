import { SECOND } from '../../../clock.ts';
import type { ByToken } from '../../api.ts';
import { unlessRefused } from '../../api.ts';
import { type Address, expiryOf, keyOf, type Screen, supersedes, TOKEN_LIFE } from '../screen.ts';
import type { DeliveryContext, Update } from '../update.ts';

/** Discord takes a press's first response for this long. */
const DEADLINE = 3 * SECOND;

/** The edition of a panel that is left over when another has followed the board. */
export const SPARE = 'spare';

/** Tags a DM that is being replaced, with the post's nonce as its edition. It is removed once another is live. */
export const POSTING = 'posting';

/** The nonce of a post that may have arrived below the player's live DM. */
export function unconfirmedPost({ screen }: DeliveryContext, userId: string): string | null {
  const note = screen('dm', userId, POSTING).address;
  return note && note.messageId === screen('dm', userId).address?.messageId ? note.edition : null;
}

/** Until then, the process that noted an answer may still be sending it. */
export const isOverdue = (address: Address, now: number): boolean =>
  expiryOf(address) - TOKEN_LIFE + DEADLINE <= now;

/** A board or a DM that has been posted anew. */
async function remove(context: DeliveryContext, { channelId, messageId }: Address): Promise<void> {
  await context.turn('tidy');
  await unlessRefused(context.services.api.remove(channelId, messageId));
}

/** Unless its player has gone back to it meanwhile. */
async function removeSpare(context: DeliveryContext, spare: Screen): Promise<void> {
  const [panel, live] = [spare.byToken(context.now), context.screen('panel', spare.whose)];
  if (!panel || panel.messageId === live.address?.messageId) return;
  await live.tidy(panel.messageId, context.services.api.removeByToken(panel));
}

/** An answer of which nobody knows whether it arrived. If its token works, it did, and is the live screen. */
async function followAnswer(context: DeliveryContext, answer: Screen, address: Address): Promise<void> {
  const edit = (token: ByToken) =>
    context.send(answer, context.render(answer), (message) =>
      context.services.api.editByToken(token, message),
    );
  const token = answer.byToken(context.now);
  if (!token || !(await unlessRefused(edit(token)))) return;
  const screen = context.screen(answer.kind, answer.whose);
  screen.doubt();
  if (supersedes(screen.kind, address, screen.address)) await context.moveTo(screen, address);
}

export function strayUpdate(context: DeliveryContext, screen: Screen): Update {
  const { address } = screen;
  const isPosting = screen.key === keyOf('dm', screen.whose, POSTING);
  if (!address || (isPosting && unconfirmedPost(context, screen.whose))) return null;
  return async () => {
    if (address.edition === SPARE) await context.whenFree(() => removeSpare(context, screen));
    else await (address.token ? followAnswer(context, screen, address) : remove(context, address));
    await context.forget(screen);
  };
}
