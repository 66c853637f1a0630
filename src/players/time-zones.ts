import { LRUCache } from 'lru-cache';
import { refuse } from '../refusal.ts';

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

export const hourIn = (timeZone: string, time: number): number =>
  Number(hourFormats.memo(timeZone).format(time));
