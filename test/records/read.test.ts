import { expect, test } from 'vitest';
import { readEntries } from '../../src/records/index.ts';
import { sample } from './sample.ts';

const records = [sample, { ...sample, id: 'é } "{" \\' }];
const lines = records.map((record) => JSON.stringify(record));
const clean = `${lines.join('\n')}\n`;
const pretty = (value) => JSON.stringify(value, null, 2);

async function read(content, size = 65_536) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  const entries = [];
  for await (const entry of readEntries(chunks)) entries.push(entry);
  return entries;
}

test.each([
  ['one on each line', clean],
  ['with no last line end', clean.trim()],
  ['with CRLF and blank lines', `\r\n${lines.join('\r\n \r\n')}\r\n`],
  ['with a comment, in a code fence', `// saved today\n\`\`\`json\n${clean}\`\`\``],
  ['with CR alone', lines.join('\r')],
  ['with a byte-order mark on each', lines.map((line) => `\uFEFF${line}\n`).join('')],
  ['in UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ['in UTF-16 with no mark', Buffer.from(clean, 'utf16le')],
  ['pretty-printed', records.map(pretty).join('\n')],
  ['pretty-printed with no indent', records.map(pretty).join('\n').replace(/^ +/gm, '')],
  ['as an array on one line', JSON.stringify(records)],
  ['as an array with one on each line', `[\n${lines.join(',\n')}\n]`],
  ['as a pretty-printed array', pretty(records)],
])('records %s read the same, however the bytes arrive', async (_, content) => {
  for (const size of [1, 7, 65_536])
    expect((await read(content, size)).map(({ value }) => value)).toEqual(records);
});

test('a record cut off at any point costs only itself', async () => {
  for (let length = 1; length < lines[0].length; length++) {
    const entries = await read(`${lines[0].slice(0, length)}\r\n${lines[1]}`);
    expect(entries).toEqual([
      { line: 1, error: expect.stringContaining('not valid JSON') },
      { line: 2, value: records[1] },
    ]);
  }
});

test('each bad line gets one answer, under its own number', async () => {
  const entries = await read(['{not json', 'hello, world', '{"a":1,}', '', '42', lines[0]].join('\r\n'), 1);
  expect(entries.map((entry) => [entry.line, 'error' in entry])).toEqual([
    [1, true],
    [2, true],
    [3, true],
    [5, false],
    [6, false],
  ]);
});

test('a line over 1 MB is refused before its end is read, and the rest is still read', async () => {
  let sent = 0;
  function* chunks() {
    for (; sent < 100; sent++) yield Buffer.alloc(65_536, 'x');
    yield Buffer.from(`\n${lines[0]}`);
  }
  const entries = readEntries(chunks());
  expect((await entries.next()).value).toEqual({ line: 1, error: expect.stringContaining('over 1 MB') });
  expect(sent).toBe(16);
  expect((await entries.next()).value).toEqual({ line: 2, value: sample });
});
