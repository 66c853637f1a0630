import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { academyPicture, campaignPicture } from '../../src/pictures/index.ts';
import { LAST_MISSION, newTraining, seeded, trainingView } from '../../src/rules/index.ts';
import { NAMES } from './scenes.ts';

test('a campaign tells the attempts on each mission', async () => {
  const missions = [
    { mission: 2, attempts: 3, won: false, distress: true },
    { mission: 1, attempts: 1, won: true, distress: false },
  ];
  const { alt } = await campaignPicture({ game: 'planet-nine', title: 'Owls', next: 2, missions });
  expect(alt).toBe(
    'Owls. 1 of 50 won. Next: mission 2. Missions won (attempts): 1 (1). Not won yet (attempts): 2 (3). Distress signal: 2.',
  );
});

test.each(['planet-nine', 'deep-sea'])('all of %s fits the limits', async (game) => {
  const missions = Array.from({ length: LAST_MISSION[game] }, (_, index) => ({
    mission: index + 1,
    attempts: 100 + index,
    won: index % 3 > 0,
    distress: true,
  }));
  const { data, alt } = await campaignPicture({ game, title: 'Owls', next: null, missions });
  const { width, height } = await loadImage(data);
  expect(height).toBeLessThanOrEqual(width);
  expect(data.length).toBeLessThanOrEqual(60_000);
  expect(alt).toContain(`${missions.length} (${missions.at(-1).attempts})`);
});

test('the Academy tells what is done, what is left and what failed', async () => {
  const fresh = newTraining(2, seeded(1));
  const [first, second] = fresh.held;
  const rounds = [
    { won: false, task: first },
    { won: true, task: first },
    { won: false, task: second },
    { won: false, task: null },
  ];
  const draw = (training) =>
    academyPicture({ training: trainingView(training), names: NAMES, title: 'Owls' });
  const picture = await draw({ ...fresh, held: fresh.held.slice(1), rounds });
  expect(picture.alt).toBe(
    [
      'Owls. 1 of 8 done · 3 failed rounds.',
      'Ana: level 1 done (1 failed), level 2 to do, level 3 to do, level 4 to do.',
      'Ben: level 1 to do (1 failed), level 2 to do, level 3 to do, level 4 to do.',
    ].join(' '),
  );
  expect(picture.data.equals((await draw(fresh)).data)).toBe(false);
});
