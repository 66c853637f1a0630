import { SECOND } from '../../clock.ts';
import { unlessRefused } from '../api.ts';
import type { Errand, Round } from './errand.ts';
import { type Address, expiryOf, type Screen, supersedes, TOKEN_LIFE } from './screen.ts';

/** Discord takes a press's first response for this long. */
const DEADLINE = 3 * SECOND;

/** Until then, the process that noted an answer may still be sending it. */
export const isOverdue = (address: Address, now: number): boolean =>
  expiryOf(address) - TOKEN_LIFE + DEADLINE <= now;

/** A board that has been posted anew. */
async function removeBoard({ means, turn }: Round, { channelId, messageId }: Address): Promise<void> {
  await turn('chore');
  await unlessRefused(means.api.remove(channelId, messageId));
}

/** An answer of which nobody knows whether it arrived. If its token works, it did, and is the live screen. */
async function followAnswer(round: Round, answer: Screen, address: Address): Promise<void> {
  const token = answer.liveToken(round.now);
  if (!token || !(await unlessRefused(round.means.api.editByToken(token, round.render(answer).message))))
    return;
  const screen = round.screen(answer.kind, answer.whose);
  screen.doubt();
  if (supersedes(screen.kind, address, screen.address)) await round.moveTo(screen, address);
}

export function looseEndErrand(round: Round, screen: Screen): Errand {
  const { address } = screen;
  if (!address) return null;
  return async () => {
    await (screen.kind === 'board' ? removeBoard(round, address) : followAnswer(round, screen, address));
    await round.forget(screen);
  };
}
