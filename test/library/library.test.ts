// 0.1.0.json is what `exercise` gave on release 0.1.0. It is never edited.
import { beforeAll, expect, test } from 'vitest';
import * as crewmate from '../../src/library/crewmate.ts';
import * as records from '../../src/library/records.ts';
import * as rules from '../../src/library/rules.ts';
import * as solver from '../../src/library/solver.ts';
import released from './0.1.0.json' with { type: 'json' };
import { exercise } from './exercise.ts';

let now;
beforeAll(async () => {
  now = await exercise({ rules, records, solver, crewmate });
}, 120_000);

test('the entry points export the names that were released, and the snapshot covers each', () => {
  expect(now.names).toEqual(released.names);
  expect(Object.keys(released.digests).sort()).toEqual(
    Object.values(released.names).join(' ').split(' ').sort(),
  );
});

test('the English is what was released', () => {
  expect(now.phrases).toEqual(released.phrases);
});

test('every export gives what it gave', () => {
  expect(now.digests).toEqual(released.digests);
});
