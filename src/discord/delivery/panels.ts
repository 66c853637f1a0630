import { playerAt } from '../../tables/table.ts';
import type { Screen } from './screen.ts';
import type { DeliveryContext, Update } from './update.ts';

/** The token with which to edit the screen, if it is out of date. */
function tokenIfStale(context: DeliveryContext, screen: Screen): string | null {
  const token = screen.liveToken(context.now);
  return token && screen.shown !== context.render(screen).fingerprint ? token : null;
}

async function refresh(context: DeliveryContext, screen: Screen): Promise<void> {
  const token = tokenIfStale(context, screen);
  if (!token) return;
  try {
    await context.send(screen, context.render(screen), (message) =>
      context.services.api.editByToken(token, message),
    );
  } catch (error) {
    context.accept(screen, error);
    // It was dismissed, or its token has run out. A press on it will bring a new one.
    const { address } = screen;
    if (address?.token === token) await context.moveTo(screen, { ...address, token: null, expiresAt: null });
  }
}

/** Keeps a private screen up to date through the token of the latest press on it. */
export function panelUpdate(context: DeliveryContext, screen: Screen): Update {
  if (tokenIfStale(context, screen)) return () => context.whenFree(() => refresh(context, screen));
  return screen.address && !playerAt(context.table, screen.whose) ? () => context.forget(screen) : null;
}
