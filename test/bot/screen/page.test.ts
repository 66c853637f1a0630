import { expect, onTestFinished, test } from 'vitest';
import { tablePicture } from '../../../src/pictures/index.ts';
import { actions, awaiting, controllerOf, handOf, seeded, stepOf, turnOf } from '../../../src/rules/index.ts';
import { drawn, labelsOf, SCREENS, statesOf, stateWhere, tableAt } from '../../screens/support.ts';
import { hasBrowser, launchBrowser, openPage } from '../../support/browser.ts';
import { evening, quickWorkers } from '../../support/evening.ts';
import { phone } from '../../support/phone.ts';
import { afterCards, inPhase, make, personAt, playOn, TAP_GAP } from '../../support/playing.ts';

test.skipIf(!hasBrowser)(
  'on a phone, one person goes from /play to a played card, and no card moves',
  { timeout: 120_000 },
  async () => {
    const night = await evening();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const tab = await openPage(browser, night.sandbox.url, { width: 360, height: 780 });
    tab.page.setDefaultTimeout(30_000);
    const names = ['Ana', 'Ben', 'Cleo'];
    const pressAs = async (name, ...labels) => {
      await tab.playAs(name);
      for (const label of labels) await tab.press(label);
      night.clock.advance(TAP_GAP);
    };

    await tab.type('/play');
    await pressAs('Ben', 'Join');
    await pressAs('Cleo', 'Join');
    await pressAs('Ana', 'Start');
    await pressAs('Ana', 'Ready');
    await pressAs('Cleo', 'My hand', 'Ready');
    await pressAs('Ben', 'My hand', 'Ready');

    const { state } = (await night.table()).attempt;
    const hand = handOf(state, turnOf(state));
    await tab.playAs(names[turnOf(state)]);
    const panel = tab.messages.getByRole('article', { name: 'Private message' }).last();
    await panel.getByText('Your turn: lead a card.').waitFor();
    const cards = panel.getByRole('button', { name: /(\d|‒)/ });
    const places = () =>
      cards.evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
    const before = await places();
    expect(before).toHaveLength(hand.length);

    await cards.first().click();

    await panel.getByText(/Waiting for/).waitFor();
    expect((await night.table()).attempt.state.trick).toEqual([{ seat: turnOf(state), card: hand[0] }]);
    for (const [slot, { x, y, right, bottom }] of (await places()).entries()) {
      // A font may round a line by a pixel or two; a wrapped line or row would be 16 or more.
      expect(Math.hypot(x - before[slot].x, y - before[slot].y)).toBeLessThan(4);
      expect([x >= 0, y >= 0, right <= 360, bottom <= 780]).not.toContain(false);
    }
    expect(tab.errors).toEqual([]);
  },
);

test.skipIf(!hasBrowser).each([
  [5, 47],
  [3, 47],
  [2, 8],
])(
  'with %i players in mission %i, a newcomer’s panel fits 390 × 600 with its picture, its notes and the whole hand',
  { timeout: 120_000 },
  async (players, mission) => {
    const night = await evening({ workers: { ...quickWorkers(seeded(1)), tablePicture } });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const crew = await night.begin(players, { mission });
    const tab = await openPage(browser, night.sandbox.url, { width: 390, height: 844 });
    const table = await playOn(night, { until: inPhase('tricks') });
    const seat = (turnOf(table.attempt.state) + 1) % players;
    await personAt(night, table, seat).press('Radio');
    await make(
      night,
      table,
      actions(table.attempt.state, seat).find(({ type }) => type === 'radio'),
    );
    await crew[seat].slash('table give-up');

    for (const cards of [1, 2]) {
      await playOn(night, { until: afterCards(cards) });
      await night.settled();
      for (const { name } of crew) {
        await tab.playAs(name);
        const panel = tab.messages
          .getByRole('article', { name: 'Private message' })
          .filter({ hasText: 'More' })
          .last();
        await panel.locator('.gallery img').evaluate((picture) => picture.decode());
        const { width, height } = await panel.boundingBox();
        expect(width).toBeLessThanOrEqual(390);
        expect(height, `${name}’s panel`).toBeLessThanOrEqual(600);
      }
    }
  },
);

const GAMES = [2, 3, 5].flatMap((players) => [
  ...[5, 20, 23, 27, 36, 47].map((mission) => ({ game: 'planet-nine', mission, players })),
  ...[3, 10, 14, 17, 25, 31].map((mission) => ({ game: 'deep-sea', mission, players })),
  ...Array(3).fill({ game: 'academy', players }),
]);

/** The panel of whoever is awaited, the first three times in each phase of an attempt. */
function panelsThrough(choice, seed) {
  const times = {};
  return statesOf(choice, seed).flatMap((state) => {
    const phase = state.ending ? 'ending' : stepOf(state).phase;
    times[phase] = (times[phase] ?? 0) + 1;
    if (times[phase] > 3) return [];
    return { phase, panel: SCREENS.panel(tableAt(state), controllerOf(state, awaiting(state)[0] ?? 0)) };
  });
}

test.skipIf(!hasBrowser)(
  'on a phone, a newcomer’s panel fits in every phase, and three marks wrap no row',
  async () => {
    const { measure } = await phone();
    const shown = GAMES.flatMap((choice, index) => panelsThrough(choice, index + 1));
    const sizes = await measure(shown.map(({ panel }) => panel));

    expect(shown.map(({ phase }) => phase)).toEqual(
      expect.arrayContaining(
        'announce claim draft tokens poll name volunteer ready distress tricks ending'.split(' '),
      ),
    );
    const tall = sizes.flatMap(({ height }, index) =>
      height > 600 ? `${height} px: ${drawn(shown[index].panel)}` : [],
    );
    expect(tall).toEqual([]);

    const hasMarks = (state) =>
      handOf(state, 0)
        .slice(0, 5)
        .filter((card) => state.tasks.some(({ id }) => id === card)).length > 2;
    const marked = [3, 4, 5].map((players) =>
      stateWhere(
        { game: 'planet-nine', mission: 47, players },
        (state) => inPhase('tricks')(state) && !afterCards(1)(state) && hasMarks(state),
      ),
    );
    const panels = marked.map((state) => SCREENS.panel(tableAt(state), 0));
    // A browser with no emoji font draws a mark too narrow to tell.
    expect(panels.map((panel) => labelsOf(panel)[0].length)).toEqual([4, 4, 4]);
    const hands = await measure(panels);
    expect(hands.flatMap(({ wrapped }) => wrapped)).toEqual([]);
  },
);
