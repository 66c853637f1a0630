import { expect, test } from 'vitest';
import { readProfile } from '../../src/players/profile.ts';
import { afterQuiet, quietHoursFrom } from '../../src/players/quiet-hours.ts';
import { timeZoneNamed, timeZonesLike } from '../../src/players/time-zones.ts';

test.each([
  ['Asia/Kolkata', '22-7', '2030-01-07T16:29Z', '2030-01-07T16:29Z'],
  ['Asia/Kolkata', '22-7', '2030-01-07T16:30Z', '2030-01-08T01:30Z'],
  ['Asia/Kathmandu', '22-7', '2030-01-07T20:01Z', '2030-01-08T01:15Z'],
  ['America/St_Johns', '9-17', '2030-01-07T13:00Z', '2030-01-07T20:30Z'],
  // The nights when the clocks go forward, and back.
  ['Europe/Berlin', '22-7', '2030-03-30T22:00Z', '2030-03-31T05:00Z'],
  ['Europe/Berlin', '22-2', '2030-03-30T22:00Z', '2030-03-31T01:00Z'],
  ['Europe/Berlin', '22-7', '2030-10-26T22:00Z', '2030-10-27T06:00Z'],
  ['Australia/Lord_Howe', '22-7', '2030-10-05T13:00Z', '2030-10-05T20:00Z'],
])('in %s with quiet hours %s, a notice due at %s goes at %s', (timeZone, hours, due, sent) => {
  const profile = { ...readProfile(), timeZone, quiet: quietHoursFrom(hours) };
  expect(new Date(afterQuiet(profile, Date.parse(due)))).toEqual(new Date(sent));
});

test('quiet hours are read as people write them', () => {
  for (const text of ['22-7', ' 22:00 to 07:00 ', '22 – 7', '10pm-7am', '10 PM to 7 AM', '22.00-7.00'])
    expect(quietHoursFrom(text), text).toEqual({ from: 22, until: 7 });
  for (const text of ['24-12', '12am-12pm']) expect(quietHoursFrom(text)).toEqual({ from: 0, until: 12 });
  expect(quietHoursFrom('Off')).toBeNull();
  for (const text of ['', '22', '22-', '7-7', '0-24', '25-7', '22:30-7', '13pm-7', '1-2-3', 'night'])
    expect(() => quietHoursFrom(text), text).toThrow('bad-quiet-hours');
});

test('a time zone is found by its name or its city, as spelled today', () => {
  const typed = ['europe/berlin', 'New York', 'São Paulo', 'Kyiv', 'Asia/Calcutta', 'utc'];
  expect(typed.map(timeZoneNamed)).toEqual([
    'Europe/Berlin',
    'America/New_York',
    'America/Sao_Paulo',
    'Europe/Kyiv',
    'Asia/Kolkata',
    'UTC',
  ]);
  expect(timeZonesLike('kolk')).toEqual(['Asia/Kolkata']);
  for (const text of ['', 'Mars/Olympus', 'Europe'])
    expect(() => timeZoneNamed(text)).toThrow('unknown-time-zone');
});
