import { DAY, MINUTE } from '../clock.ts';
import { refuse } from '../refusal.ts';
import type { Profile } from './profile.ts';
import { hourIn } from './time-zones.ts';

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
  return sinceStart(hourIn(timeZone, time)) < sinceStart(quiet.until);
}

/** Every time zone's hours begin on one of these. */
const QUARTER = 15 * MINUTE;

/** The first moment from this one on that is outside their quiet hours. */
export function afterQuiet(profile: Profile, time: number): number {
  let moment = time;
  while (isQuiet(profile, moment)) moment += QUARTER - (moment % QUARTER);
  return moment;
}

/** However long someone's quiet hours are, they put nothing off by more than this. */
const LONGEST_DELAY = 2 * DAY;

/** The moment at which this much time outside their quiet hours has passed. */
export function afterWakingTime(profile: Profile, since: number, span: number): number {
  if (!profile.quiet) return since + span;
  let [moment, left] = [since, span];
  while (left > 0 && moment + left < since + span + LONGEST_DELAY) {
    const step = QUARTER - (moment % QUARTER);
    const counted = isQuiet(profile, moment) ? 0 : Math.min(step, left);
    moment += counted || step;
    left -= counted;
  }
  return moment + left;
}
