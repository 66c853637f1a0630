import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { MINUTE } from '../clock.ts';
import { refuse } from './refusal.ts';

const hour = z.int().min(0).max(23);

const profileSchema = z.object({
  notices: z.enum(['dm', 'channel', 'off']).catch('dm'),
  timeZone: z.string().catch('UTC'),
  quiet: z.object({ from: hour, until: hour }).nullable().catch(null),
  /** The standing answer to a distress signal. A no is still asked once when another seat wants one. */
  distress: z.enum(['no', 'any']).catch('no'),
  alwaysReady: z.boolean().catch(false),
  selectThenPlay: z.boolean().catch(false),
  /** The hints that they have been shown. */
  seen: z.array(z.string()).catch([]),
});

/** What a person carries from table to table. */
export type Profile = Readonly<z.infer<typeof profileSchema>>;

export const readProfile = (json = '{}'): Profile => profileSchema.parse(JSON.parse(json));

const hourFormats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }),
});

export function timeZoneNamed(name: string): string {
  try {
    return hourFormats.memo(name.trim().replaceAll(' ', '_')).resolvedOptions().timeZone;
  } catch {
    return refuse('“{quoted}” is not a time zone. Pick one from the list, such as Europe/Berlin.', name);
  }
}

/** Reads "22-7" or "22:00 to 07:00"; "off" is none. */
export function quietHoursFrom(text: string): Profile['quiet'] {
  if (/^(off|none)$/i.test(text.trim())) return null;
  const [, from, until] =
    /^(\d\d?)(?::00)?\s*(?:-|–|to)\s*(\d\d?)(?::00)?$/i.exec(text.trim())?.map(Number) ?? [];
  if (from === undefined || until === undefined || from > 24 || until > 24 || from % 24 === until % 24) {
    refuse('Give quiet hours as two different whole hours from 0 to 24, such as 22-7, or as “off”.');
  }
  return { from: from % 24, until: until % 24 };
}

export function isQuiet({ quiet, timeZone }: Profile, time: number): boolean {
  if (!quiet) return false;
  const sinceStart = (at: number) => (at - quiet.from + 24) % 24;
  return sinceStart(Number(hourFormats.memo(timeZone).format(time))) < sinceStart(quiet.until);
}

/** Every time zone's hours begin on one of these. */
const QUARTER = 15 * MINUTE;

/** The first moment from this one on that is outside their quiet hours. */
export function afterQuiet(profile: Profile, time: number): number {
  let moment = time;
  while (isQuiet(profile, moment)) moment += QUARTER - (moment % QUARTER);
  return moment;
}
