import { DAY } from '../clock.ts';
import type { Store } from '../store/store.ts';
import { isPrivate, type Table } from '../tables/table.ts';

const TROUBLES = ['gone', 'forbidden', 'locked', 'refused'] as const;
const WARNINGS = ['dms-closed', 'not-notified', 'dm-pictures-refused'] as const;
/** A server's uploads are tried again this long after they were refused. */
const RETRY_UPLOADS_AFTER = DAY;

/** Why the board cannot be shown. */
export type Trouble = (typeof TROUBLES)[number];
export type Warning = (typeof WARNINGS)[number];

/** Where a table is shown, and what has gone wrong in showing it. */
export interface Placement {
  readonly channelId: string;
  readonly reposts: number;
  readonly mayAttach: boolean;
  readonly areUploadsRefused: boolean;
  readonly trouble: { readonly why: Trouble; readonly tries: number; readonly retryAt: number | null } | null;
  readonly warnings: readonly { readonly userId: string; readonly kind: Warning; readonly presses: number }[];
}

/** That of a private table, or of one that has given up its channel. */
export const NOWHERE: Placement = {
  channelId: '',
  reposts: 0,
  mayAttach: true,
  areUploadsRefused: false,
  trouble: null,
  warnings: [],
};

export async function loadPlacement(
  store: Store,
  { id, scope }: Pick<Table, 'id' | 'scope'>,
  now: number,
): Promise<Placement> {
  const isRecent = (refusedAt: Date | null) =>
    refusedAt !== null && now - refusedAt.getTime() < RETRY_UPLOADS_AFTER;
  if (isPrivate({ scope }))
    return { ...NOWHERE, areUploadsRefused: isRecent(await store.uploadsRefusedAt(scope)) };
  const row = await store.findPlacement(id, scope);
  if (!row) return NOWHERE;
  const { channelId, reposts, mayAttach, tries, retryAt, uploadsRefusedAt } = row;
  const why = TROUBLES.find((one) => one === row.trouble);
  return {
    channelId,
    reposts,
    mayAttach,
    areUploadsRefused: isRecent(uploadsRefusedAt),
    trouble: why ? { why, tries, retryAt: retryAt?.getTime() ?? null } : null,
    warnings: row.warnings.flatMap((warning) =>
      WARNINGS.filter((kind) => kind === warning.kind).map((kind) => ({ ...warning, kind })),
    ),
  };
}
