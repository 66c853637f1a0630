import { expect, test } from 'vitest';
import { replayPage, verdictPage } from '../../src/discord/screens/debrief/debrief.ts';
import { penFor } from '../../src/discord/screens/text.ts';
import { referee } from '../../src/library/records.ts';
import { parseRecord, toRecord } from '../../src/records/index.ts';
import { newTraining, planFor, seeded, stepOf } from '../../src/rules/index.ts';
import { flatten } from '../../src/sandbox/page/shapes.ts';
import { debrief } from '../../src/solver/index.ts';
import { applied, randomAttempt } from '../support/random-play.ts';

const CHOICES = [
  ...[5, 12, 23, 43, 49, 50].map((mission) => ({ game: 'planet-nine', mission })),
  ...[8, 26, 32].map((mission) => ({ game: 'deep-sea', mission })),
  { game: 'deep-sea', difficulty: 30 },
  { game: 'academy' },
];
const faces = (card, game) => ({ name: `${game.replace('-', '_')}_${card}_0123`, id: '9'.repeat(20) });

/** The attempt's own ending, and a giving up in each of its phases. */
function endingsOf(plan, random) {
  const held = plan.game === 'academy' ? newTraining(plan.players, random).held : [];
  const states = [...randomAttempt(plan, random, held)];
  const byPhase = new Map(states.slice(0, -1).map((state) => [stepOf(state).phase, state]));
  const givenUp = [...byPhase.values()].map((state) => applied(state, { type: 'give-up' }));
  return [states.at(-1), ...givenUp].map((state) => ({ ...state, held: [] }));
}

test.each([2, 5])('every page of every kind of ending fits a message, with %i long names', (players) => {
  const random = seeded(players);
  const sitters = Array.from({ length: players }, () => ({ name: '*'.repeat(32) }));
  for (const choice of CHOICES) {
    for (const state of endingsOf(planFor({ ...choice, players }), random)) {
      const pen = penFor(choice.game, sitters, faces);
      const scene = { place: { id: 'x'.repeat(12), board: 999 }, state, pen };
      const solved = { ...scene, debrief: debrief(state, { limitMs: 15 }) };
      const pages = [
        verdictPage({ ...scene, debrief: null }),
        verdictPage(solved),
        ...[1, 2, 99].flatMap((trick) => ['replay', 'line'].map((page) => replayPage(solved, page, trick))),
      ];
      for (const { components } of pages) {
        const all = flatten(components);
        const text = all.map(({ content = '' }) => content).join('');
        const ids = all.flatMap(({ custom_id }) => custom_id ?? []);
        expect(text.length, JSON.stringify(choice)).toBeLessThanOrEqual(4000);
        expect(text).not.toMatch(/undefined|null|NaN|[{}]/);
        expect(new Set(ids).size).toBe(ids.length);
      }
      const record = toRecord(state);
      expect(record !== null).toBe(state.objectives.length > 0);
      if (record) expect(referee(parseRecord(record)).outcome).toBe(state.ending.outcome);
    }
  }
});
