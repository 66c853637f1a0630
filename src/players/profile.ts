import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { MINUTE } from '../clock.ts';
import { refuse } from '../refusal.ts';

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

/** Node lists these zones by names that their cities no longer go by. It takes either. */
const RENAMED: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

const zoneKey = (typed: string): string =>
  typed.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, '_');

export const timeZonesLike = (typed: string): string[] =>
  ['UTC', ...Intl.supportedValuesOf('timeZone')]
    .map((zone) => RENAMED[zone] ?? zone)
    .filter((zone) => zone.toLowerCase().includes(zoneKey(typed)));

/** Takes a zone's name, or only its city. */
export function timeZoneNamed(name: string): string {
  const key = zoneKey(name);
  const ofCity = timeZonesLike(name).find((zone) => zone.toLowerCase().endsWith(`/${key}`));
  try {
    const { timeZone } = hourFormats.memo(ofCity ?? key).resolvedOptions();
    return RENAMED[timeZone] ?? timeZone;
  } catch {
    return refuse('unknown-time-zone', { name });
  }
}

function hourFrom(text: string): number | undefined {
  const [, digits, half] = /^(\d\d?)(?:[:.]00)? ?(?:([ap])m)?$/.exec(text.trim()) ?? [];
  const hour = Number(digits);
  if (!half) return hour <= 24 ? hour % 24 : undefined;
  return hour >= 1 && hour <= 12 ? (hour % 12) + (half === 'p' ? 12 : 0) : undefined;
}

/** Reads "22-7", "22:00 to 07:00" or "10pm-7am"; "off" is none. */
export function quietHoursFrom(typed: string): Profile['quiet'] {
  const text = typed.trim().toLowerCase();
  if (text === 'off' || text === 'none') return null;
  const [from, until, ...more] = text.split(/[-–—]|to/).map(hourFrom);
  if (from === undefined || until === undefined || from === until || more.length > 0) {
    refuse('bad-quiet-hours');
  }
  return { from, until };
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
