import { SECOND } from '../../../clock.ts';
import type { Table } from '../../../tables/table.ts';
import { isMidAttempt, playerAt } from '../../../tables/table.ts';
import { waitsFor } from '../../../tables/waits/waits.ts';
import type { Illustrated } from '../../pictures.ts';
import { foldedPanel } from '../../screens/play/folded.ts';
import { seatGone } from '../../screens/play/panel.ts';
import { panelView } from '../../screens/views.ts';
import type { Rendered } from '../render.ts';
import { editionOf, render } from '../render.ts';
import type { Screen } from '../screen.ts';
import { expiryOf } from '../screen.ts';
import type { DeliveryContext } from '../update.ts';

// A private screen is kept current only for a while. After that it says as of when, and in a DM shows no trick.

/** A screen's last edit by token is made this long before the token runs out. */
const LAST_EDIT = 45 * SECOND;

/** An idle DM needs no further edit, whatever happens at the table. */
const IDLE = 'idle';

export const lastEditAt = ({ address }: Screen): number | null =>
  address?.token ? expiryOf(address) - LAST_EDIT : null;

/**
 * An edit with the bot's token counts against its allowance. So a DM is kept current that way only
 * when there is something to do on it, and its player is not playing this deal on a panel, or has needed a notice since.
 */
function isWanted({ table, now, screen }: DeliveryContext, userId: string): boolean {
  const panel = screen('panel', userId).byToken(now);
  const waits = waitsFor(table, userId);
  const pressedAt = playerAt(table, userId)?.pressedAt ?? 0;
  const hasLeftPanel = waits.some(({ sent, sentAt }) => sent > 0 && sentAt > pressedAt);
  if (table.closed || (panel?.edition === editionOf(table) && !hasLeftPanel)) return false;
  return table.attempt?.state.ending != null || waits.length > 0;
}

function showsTricks(table: Table): boolean {
  const state = isMidAttempt(table) && !table.closed ? table.attempt?.state : undefined;
  return state !== undefined && state.tricks.length + state.trick.length > 0;
}

const isKeptCurrent = (screen: Screen, now: number): boolean =>
  screen.kind === 'board' || (lastEditAt(screen) ?? 0) > now;

const isIdle = (context: DeliveryContext, { kind, whose }: Screen): boolean =>
  kind !== 'panel' && playerAt(context.table, whose) !== undefined && !isWanted(context, whose);

/** What a screen should show if no token will keep it current. A notice is never idle, or it would outlast its turn. */
export function renderUnpressed(context: DeliveryContext, screen: Screen, isNotice = false): Rendered {
  const { table, services } = context;
  const { kind, whose } = screen;
  const asOf = table.attempt?.movedAt ?? playerAt(table, whose)?.pressedAt ?? 0;
  const dated = () => render(context, { kind, whose, asOf }, services.styles);
  if (isNotice || !isIdle(context, screen)) return dated();
  return { ...(showsTricks(table) ? folded(context, screen, asOf) : dated()), fingerprint: IDLE };
}

export const renderNow = (context: DeliveryContext, screen: Screen): Rendered =>
  isKeptCurrent(screen, context.now)
    ? render(context, screen, context.services.styles)
    : renderUnpressed(context, screen);

/** Most DMs are idle while their players are at panels, and are not rendered to find that out. */
export function isStale(context: DeliveryContext, screen: Screen): boolean {
  const staysIdle = screen.shown === IDLE && !isKeptCurrent(screen, context.now) && isIdle(context, screen);
  return !staysIdle && screen.shown !== context.render(screen).fingerprint;
}

/** A screen without the table, so that old ones never add up to a history of the tricks. */
export function folded(
  { table, placement, services }: DeliveryContext,
  { kind, whose }: Screen,
  asOf: number,
): Illustrated {
  const view = panelView(table, placement, whose, kind === 'dm' ? kind : 'panel');
  const style = services.styles.ofPlayer(table, whose);
  const message = view ? foldedPanel(view, style, kind === 'dm' ? 'dm' : 'panel', asOf) : seatGone(style);
  return { message, asText: () => message };
}
