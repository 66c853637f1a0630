import { SECOND } from '../../clock.ts';
import { unlessRefused } from '../api.ts';
import { type Address, expiryOf, type Screen, supersedes, TOKEN_LIFE } from './screen.ts';
import type { DeliveryContext, Update } from './update.ts';

/** Discord takes a press's first response for this long. */
const DEADLINE = 3 * SECOND;

/** Until then, the process that noted an answer may still be sending it. */
export const isOverdue = (address: Address, now: number): boolean =>
  expiryOf(address) - TOKEN_LIFE + DEADLINE <= now;

/** A board that has been posted anew. */
async function removeBoard(
  { means, turn }: DeliveryContext,
  { channelId, messageId }: Address,
): Promise<void> {
  await turn('chore');
  await unlessRefused(means.api.remove(channelId, messageId));
}

/** An answer of which nobody knows whether it arrived. If its token works, it did, and is the live screen. */
async function followAnswer(round: DeliveryContext, answer: Screen, address: Address): Promise<void> {
  const token = answer.liveToken(round.now);
  if (!token || !(await unlessRefused(round.means.api.editByToken(token, round.render(answer).message))))
    return;
  const screen = round.screen(answer.kind, answer.whose);
  screen.doubt();
  if (supersedes(screen.kind, address, screen.address)) await round.moveTo(screen, address);
}

export function looseEndErrand(round: DeliveryContext, screen: Screen): Update {
  const { address } = screen;
  if (!address) return null;
  return async () => {
    await (screen.kind === 'board' ? removeBoard(round, address) : followAnswer(round, screen, address));
    await round.forget(screen);
  };
}
