import { playerAt } from '../../tables/table.ts';
import { codeOf, isMalformed } from '../api.ts';
import type { Screen } from './screen.ts';
import type { DeliveryContext, Update } from './update.ts';

/** The token with which to edit the screen, if it is out of date. */
function tokenIfStale(round: DeliveryContext, screen: Screen): string | null {
  const token = screen.liveToken(round.now);
  return token && screen.shown !== round.render(screen).fingerprint ? token : null;
}

async function refresh(round: DeliveryContext, screen: Screen): Promise<void> {
  const token = tokenIfStale(round, screen);
  if (!token) return;
  const { message, fingerprint } = round.render(screen);
  try {
    await screen.write(fingerprint, () => round.means.api.editByToken(token, message));
  } catch (error) {
    if (codeOf(error) === null || isMalformed(error)) throw error;
    // It was dismissed, or its token has run out. A press on it will bring a new one.
    const { address } = screen;
    if (address?.token === token) await round.moveTo(screen, { ...address, token: null, expiresAt: null });
  }
}

/** Keeps a private screen up to date through the token of the latest press on it. */
export function panelErrand(round: DeliveryContext, screen: Screen): Update {
  if (tokenIfStale(round, screen)) return () => round.whenFree(() => refresh(round, screen));
  return screen.address && !playerAt(round.table, screen.whose) ? () => round.forget(screen) : null;
}
