import { expect, test } from 'vitest';
import { readSheet } from '../../src/logbook/sheet/read.ts';

const options = { game: 'planet-nine', dates: null, now: Date.UTC(2030, 0, 7) };
const read = (text, more, encoding = 'utf8') =>
  readSheet(Buffer.from(text, encoding), { ...options, ...more });

const summary = ({ results }) =>
  results.map(({ mission, count, won, distress, playedAt, players, tags }) => [
    ...[mission, count, won, distress],
    tags.includes('undated') ? null : new Date(playedAt).toISOString().slice(0, 10),
    players.map(({ name }) => name).join('+'),
  ]);

const CLEAN =
  'mission,attempts,distress,date,players\n1,1,no,2024-03-05,"Ana, Zoë"\n2,3,yes,2024-03-25,Ana\n';
const MEANT = [
  [1, 1, true, false, '2024-03-05', 'Ana+Zoë'],
  [2, 3, true, true, '2024-03-25', 'Ana'],
];

test.each([
  ['clean', CLEAN],
  ['with mixed line ends', CLEAN.replace('\n', '\r\n')],
  ['from Excel on Windows', `\ufeffsep=,\r\n${CLEAN.replaceAll('\n', '\r\n')},,,,\r\n`],
  [
    'in UTF-16, with tabs',
    '\ufeffMission\tTries\tSOS\tDate\tWho\n1\t1\t\t3/5/24\tAna & Zoë\n2\t3\tx\t3/25/24\tAna',
    'utf16le',
  ],
  [
    'in German',
    'Mission;Versuche;Notsignal;Datum;Spieler\n1;1,0;FALSCH;05.03.2024;Ana, Zoë\n2;3,0;WAHR;25.03.2024;Ana',
  ],
  [
    'with a title, other columns, unplayed missions and a total',
    'Our missions,,\n\n,Date,Mission #,Snack,Attempts,Distress?,Players\n,5 Mar 2024,Mission 1,nuts,1,-,Ana and Zoë\n,"March 25th, 2024",2,,3,✔️,Ana\n,,3,,,FALSE,\n,,Total,,4,,',
  ],
  [
    'with a row for each attempt',
    'mission,result,distress,date,players\n1,won,,2024/3/5,Ana / Zoë\n2,lost,yes,,\n2,lost,,,\n2,won,,2024-03-25 20:15,Ana\n2,lost,,,Ben',
  ],
])('a sheet %s', (_, text, encoding) => expect(summary(read(text, {}, encoding))).toEqual(MEANT));

test.each([
  ['a word for a number', '3,many,no,,', 4, 'cell-attempts'],
  ['a number that may be thousands', '3,1.000,no,,', 4, 'cell-attempts'],
  ['a mission that the game lacks', '51,1,no,,', 4, 'mission-out-of-range'],
  ['a mission twice', '\n2,1,no,,', 5, 'cell-mission-twice'],
  ['no mission', ',2,no,,', 4, 'cell-mission'],
  ['a doubtful distress', '3,1,maybe,,', 4, 'cell-distress'],
  ['a date that can be read in two ways', '3,1,no,03/04/2024,', 4, 'date-ambiguous'],
  ['a day that there is not', '3,1,no,2024-02-30,', 4, 'date-unreadable'],
  ['a date with no year', '3,1,no,5 March,', 4, 'date-unreadable'],
  ['a date to come', '3,1,no,2031-01-01,', 4, 'date-out-of-range'],
  ['dates in both orders', '3,1,no,25/03/2024,\n4,1,no,03/26/2024,', 5, 'date-in-other-order'],
  ['commas without quotes', '3,1,no,,Ana,Ben', 4, 'sheet-extra-cells'],
  ['an open quote', '3,1,no,,"Ana\n4,1,no,,Ben', 4, 'sheet-open-quote'],
])('%s is refused by its row', (_, rows, row, id) => {
  const reason = (() => {
    try {
      return read(CLEAN + rows);
    } catch (refusal) {
      return refusal.reason;
    }
  })();
  expect([reason.args.row, reason.args.cause?.id ?? reason.id]).toEqual([row, id]);
});

test('an older encoding is refused rather than garbled', () =>
  expect(() => read(CLEAN, {}, 'latin1')).toThrow('sheet-row'));

test('the dates option settles what the sheet does not', () => {
  const dayIn = (dates) => summary(read('mission,date\n1,03/04/2024', { dates }))[0][4];
  expect([dayIn('day-first'), dayIn('month-first')]).toEqual(['2024-04-03', '2024-03-04']);
});

test.each([
  ['PK\x03\x04', 'sheet-not-csv'],
  ['1,2,no', 'sheet-no-headings'],
  ['mission,attempts', 'sheet-empty'],
  ['mission,attempts,tries\n1,2,3', 'sheet-column-twice'],
  [`mission\n${'1\n'.repeat(10_000)}`, 'sheet-too-long'],
])('a file that is no such sheet is refused as a whole (%#)', (text, id) =>
  expect(() => read(text)).toThrow(id),
);
