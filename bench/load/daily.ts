import { DAY } from '../../src/clock.ts';
import type { Database } from '../../src/store/database/index.ts';
import { claimDailyDeal } from '../../src/store/queries/daily.ts';
import { dayAt } from '../../src/tables/alone/daily.ts';

/** The search for a daily deal takes a core for a minute or two, so a run claims it, as another process would. */
export async function withoutDailySearch({ prisma }: Database): Promise<void> {
  const now = Date.now();
  for (const days of [0, 1, 2])
    await claimDailyDeal(prisma, dayAt(now) + days, new Date(now), new Date(now + DAY));
}
