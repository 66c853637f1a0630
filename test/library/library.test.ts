// 0.1.0.json is what `exercise` gave on release 0.1.0. It is never edited.
import { beforeAll, expect, test } from 'vitest';
import * as crewmate from '../../src/library/crewmate.ts';
import * as records from '../../src/library/records.ts';
import * as rules from '../../src/library/rules.ts';
import * as solver from '../../src/library/solver.ts';
import { loadCatalog } from '../../src/text/locales.ts';
import { HANDS } from '../crewmate/positions.ts';
import released from './0.1.0.json' with { type: 'json' };
import { exercise } from './exercise.ts';

/** Added since the release. */
const { explain, ...releasedCrewmate } = crewmate;

let now;
beforeAll(async () => {
  now = await exercise({ rules, records, solver, crewmate: releasedCrewmate });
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

test('the AI’s reason is a phrase that `say` fills in', () => {
  const game = 'planet-nine';
  const calls = [{ seat: 1, card: 'B9', mark: 'highest', beforeTrick: 1 }];
  const state = rules.atFirstLead(rules.planFor({ game, players: 4 }), {
    hands: HANDS,
    tasks: [{ id: 'B5', owner: 1 }],
  });
  const { reason, ...answer } = explain(rules.view({ ...state, calls }, 0), 1);
  expect(answer).toEqual({ card: 'B5', sure: true });
  expect(rules.say(reason, { game, seat: () => 'Ben' })).toMatch(/Ben.*Blue 5.*Blue 9/);
});

test('a phrase that format 1 stored reads on a screen as `say` gives it', () => {
  const names = ['Ana', 'Ben', 'Cy', 'Di', 'Ed'];
  const catalog = loadCatalog();
  for (const game of rules.GAMES) {
    const shown = (text) => catalog.format({ id: 'prose', args: { text } }, { game, names, escape: String });
    const said = (text) => rules.say(text, { game, seat: (seat) => names[seat] });
    expect(released.phrases.map(shown)).toEqual(released.phrases.map(said));
  }
});
