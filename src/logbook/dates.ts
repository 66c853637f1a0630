// Dates as people and spreadsheets write them. One that can be read in two ways is never guessed at.

import { DAY, MINUTE } from '../clock.ts';
import { refuse } from '../refusal.ts';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The first of the games came out then, so an earlier year was misread. */
const FIRST_YEAR = 2019;
/** A bare date stands for this time, UTC, at which it is the same day from Hawaii to New Zealand. */
const TIME_OF_DAY = 10.5 * 60 * MINUTE;

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;
const TIME = /(,? |t)\d\d?:\d\d(:[\d.]+)? ?([ap]m|utc|z)?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;

function dayOf(year = '', month = '', day = ''): number | null {
  const named = MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month));
  const [y, m, d] = [Number(year.padStart(4, '20')), named < 0 ? Number(month) - 1 : named, Number(day)];
  const date = new Date(Date.UTC(y, m, d));
  return date.getUTCMonth() === m && date.getUTCDate() === d ? date.getTime() + TIME_OF_DAY : null;
}

/** What the text means in each order. The two are the same unless it has the day and the month as bare numbers. */
function readings(typed: string): Record<DateOrder, number | null> {
  const both = (time: number | null) => ({ 'day-first': time, 'month-first': time });
  if (INSTANT.test(typed)) return both(Date.parse(typed) || null);
  const text = typed
    .toLowerCase()
    .replace(TIME, '')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '');
  const [a = '', b = '', c = '', ...more] = text.split(/[\s,./-]+/).filter(Boolean);
  if (more.length > 0) return both(null);
  if (/^\d{4}$/.test(a)) return both(dayOf(a, b, c));
  const isNumeric = /^\d+$/.test(a + b);
  // In 21-03-24, the year could be at either end.
  if (!/^(\d\d){1,2}$/.test(c) || (isNumeric && c.length === 2 && text.includes('-'))) return both(null);
  if (!isNumeric) return both(/\d/.test(a) ? dayOf(c, b, a) : dayOf(c, a, b));
  return { 'day-first': dayOf(c, b, a), 'month-first': dayOf(c, a, b) };
}

/** The order that the first of these dates to allow only one is in. */
export function orderOf(dates: readonly string[]): DateOrder | null {
  for (const date of dates) {
    const read = readings(date);
    const [order, other] = DATE_ORDERS.filter((each) => read[each] !== null);
    if (order && !other) return order;
  }
  return null;
}

export function readDate(text: string, order: DateOrder | null, now: number): number {
  const read = readings(text);
  const [time, other] = new Set(DATE_ORDERS.flatMap((each) => read[each] ?? []));
  if (time === undefined) refuse('date-unreadable', { text });
  if (other !== undefined && !order) refuse('date-ambiguous', { text });
  const meant = order ? (read[order] ?? refuse('date-in-other-order', { text })) : time;
  if (meant < Date.UTC(FIRST_YEAR, 0) || meant > now + DAY)
    refuse('date-out-of-range', { text, year: `${FIRST_YEAR}` });
  return Math.min(meant, now);
}
