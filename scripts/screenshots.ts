/** `npm run screenshots`: plays seeded games in the sandbox page, and writes the README's pictures. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { awaiting, rightOf, type State, turnOf } from '../src/rules/index.ts';
import { inPhase, playOn } from '../test/support/playing.ts';
import { openStudio } from './screenshots/studio.ts';

const FOLDER = new URL('../docs/images/', import.meta.url);
const SCALE = 2;
const PHONE = { width: 360, height: 1400, deviceScaleFactor: SCALE };
const TABLET = { ...PHONE, width: 580 };
const BOARD = 'Message from Crew';
const PANEL = 'Private message';

const studio = await openStudio(8);
const [ana] = studio.people;

/** The newest message of a kind, as one person sees it. */
async function shot(name: string, article: string, screen: object): Promise<Buffer> {
  await studio.sandbox.quiet(1000);
  const { page, messages } = await studio.look(name, screen);
  const message = messages.getByRole('article', { name: article }).last();
  await message.evaluate((node) => Promise.all([...node.querySelectorAll('img')].map((img) => img.decode())));
  const png = await message.locator('.container').screenshot();
  await page.close();
  return png;
}

/** Side by side, on the colour of a channel. */
async function save(name: string, shots: readonly Buffer[]): Promise<void> {
  const gap = 16 * SCALE;
  const images = await Promise.all(shots.map((png) => loadImage(png)));
  const width = images.reduce((sum, image) => sum + image.width + gap, gap);
  const canvas = createCanvas(width, Math.max(...images.map(({ height }) => height)) + 2 * gap);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#313338';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  let left = gap;
  for (const image of images) {
    pen.drawImage(image, left, gap);
    left += image.width + gap;
  }
  const data = await canvas.encode('webp', 85);
  writeFileSync(new URL(name, FOLDER), data);
  console.log(`docs/images/${name}: ${Math.round(data.length / 1024)} KB`);
}

async function begin(channel: string, players: number, options: object): Promise<void> {
  await studio.gather(channel, players, options);
  await ana.press('Start');
  for (const guest of studio.people.slice(1, players)) await guest.press('My hand');
}

const personToMove = (state: State) => studio.people[awaiting(state)[0]];
const stateWhen = async (until: (state: State) => boolean): Promise<State> =>
  (await playOn(studio, { style: 'winning', until })).attempt.state;

try {
  mkdirSync(FOLDER, { recursive: true });

  await begin('planet-nine', 4, { mission: 8, crew: 'Night Owls' });
  const drafting = await stateWhen(inPhase('draft'));
  const draft = await shot(personToMove(drafting).name, PANEL, PHONE);
  const isLateInTrick = ({ tricks, trick }: State) => tricks.length > 0 && trick.length === 3;
  const secondLead = await stateWhen(({ tricks }) => tricks.length === 1);
  const caller = studio.people[rightOf(secondLead.order, turnOf(secondLead))];
  await caller.press('Radio');
  await caller.choose('Choose a card to show', /\d/);
  const { name } = personToMove(await stateWhen(isLateInTrick));
  await save('table.webp', [await shot(name, BOARD, TABLET), await shot(name, PANEL, TABLET)]);

  await playOn(studio, { style: 'winning' });
  const ending = await shot('Ana', BOARD, PHONE);

  await begin('deep-sea', 3, { game: 'deep-sea', mission: 5, crew: 'Pearl Divers' });
  await stateWhen(({ trick }) => trick.length === 2);
  const deepSea = await shot('Ana', BOARD, PHONE);

  await begin('academy', 3, { game: 'academy', crew: 'Cadets' });
  const cadet = personToMove(await stateWhen(inPhase('announce')));
  await save('phones.webp', [draft, ending, deepSea, await shot(cadet.name, PANEL, PHONE)]);
} finally {
  await studio.close();
}
