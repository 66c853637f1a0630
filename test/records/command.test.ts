import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { sample } from './sample.ts';

const line = `${JSON.stringify(sample)}\n`;
const start = (...args) =>
  spawn(process.execPath, [
    '--max-old-space-size=256',
    '--import',
    './scripts/typescript.js',
    'src/cli/main.ts',
    'referee',
    ...args,
  ]);

async function run(args, input = '') {
  const child = start(...args);
  child.stdin.end(input);
  const [out, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, errors, status };
}

test('a malformed record gets an error in its place, and the exit status is 1', async () => {
  const { out, errors, status } = await run(['--json'], `{"id":7,"game":"academy"}\n${line}`);
  expect(
    out
      .trim()
      .split('\n')
      .map((answer) => JSON.parse(answer)),
  ).toEqual([
    { id: 7, error: 'Cannot read line 1: hands is missing: it must be a list.' },
    { id: 'demo', outcome: 'won', at: 8, reason: 'Won in trick 2: every task is complete.' },
  ]);
  expect([errors, status]).toEqual(['', 1]);
});

test('a missing file gets one plain sentence', async () => {
  expect(await run(['nowhere.jsonl'])).toEqual({
    out: '',
    errors: 'Cannot read nowhere.jsonl: no such file or directory.\n',
    status: 1,
  });
});

test('an answer comes before the input ends, and a reader that leaves is no error', async () => {
  const child = start();
  child.stdin.write(line);
  expect(String((await once(child.stdout, 'data'))[0])).toBe(
    'demo: Won in trick 2: every task is complete.\n',
  );
  child.stdout.destroy();
  child.stdin.end(line.repeat(20));
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('a record with a huge list gets an error, on a small heap, and the next is answered', async () => {
  const many = (count, entry) => Array(count).fill(entry);
  const huge = [
    [{ plays: many(400_000, 1) }, 'plays has 400000 entries, and the limit is 1000'],
    [{ plays: many(400_000, 'P1') }, 'over 1 MB'],
    [{ tasks: many(300_000, {}) }, 'tasks has 300000 entries'],
    [{ calls: many(300_000, {}) }, 'calls has 300000 entries'],
    [{ hands: many(600, many(600, 1)) }, 'hands has 600 entries'],
    [{ hands: [many(400_000, 1)] }, 'hands[0] has 400000 entries'],
  ];
  const spread = JSON.stringify({ ...sample, tasks: many(300_000, {}) }, null, 1);
  const input = [...huge.map(([fields]) => JSON.stringify({ ...sample, ...fields })), spread, line];
  expect((await run([], input.join('\n'))).out.trim().split('\n')).toEqual([
    ...huge.map(([, cause]) => expect.stringContaining(cause)),
    expect.stringContaining('over 1 MB'),
    expect.stringMatching(/^demo: Won/),
  ]);
});
