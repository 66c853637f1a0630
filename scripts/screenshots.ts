/**
 * `npm run screenshots`: plays seeded games in the sandbox page, and writes the README's pictures.
 * Given a folder, it also writes a sheet there for each game: every phase on a phone, dark and light.
 * With `--language de` and a folder, it writes only the sheets, in that language.
 */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { awaiting, controllerOf, rightOf, type State, stepOf, turnOf } from '../src/rules/index.ts';
import { formatter } from '../src/text/formatter.ts';
import { LANGUAGES, loadCatalog } from '../src/text/locales.ts';
import { inPhase, make, playOn, STYLES } from '../test/support/playing.ts';
import { sheetOf } from './screenshots/sheet.ts';
import { openStudio, type Shot } from './screenshots/studio.ts';

const DOCS = fileURLToPath(new URL('../docs/images/', import.meta.url));
const { values, positionals } = parseArgs({
  options: { language: { type: 'string' } },
  allowPositionals: true,
});
const [sheets] = positionals;
const language = LANGUAGES.find(({ tag }) => tag === (values.language ?? 'en'));
if (!language || (values.language && !sheets)) {
  console.error(`Give a folder for the sheets, and one of ${LANGUAGES.map(({ tag }) => tag).join(', ')}.`);
  process.exit(2);
}
const catalog = loadCatalog(language);
const label = formatter(catalog);

const TABLES = {
  five: { players: 5, options: { mission: 47, crew: 'Night Owls' } },
  two: { players: 2, options: { mission: 6, crew: 'Binary Stars' } },
  'deep-sea': { players: 4, options: { game: 'deep-sea', mission: 17, crew: 'Pearl Divers' } },
  academy: { players: 3, options: { game: 'academy', crew: 'Cadets' } },
};

const studio = await openStudio(8, language, label);

const stateWhen = async (until: (state: State) => boolean): Promise<State> =>
  (await playOn(studio, { style: 'winning', until })).attempt.state;
const personToMove = (state: State) => studio.people[controllerOf(state, awaiting(state)[0] ?? 0)];
const panelWhen = async (until: (state: State) => boolean) =>
  studio.shoot(personToMove(await stateWhen(until)));

/** Where all claim at once, the first to be asked would otherwise take everything. */
async function shareFairly(): Promise<void> {
  for (let turn = 0; ; turn++) {
    const table = await studio.table();
    const { state } = table.attempt;
    if (!inPhase('claim')(state)) return;
    const seats = awaiting(state);
    await make(studio, table, STYLES.plain(state, seats[turn % seats.length]));
  }
}

/** One attempt from its deal to its ending, as whoever is to move sees it. */
async function shotsOf(name: string, { players, options }: (typeof TABLES)[keyof typeof TABLES]) {
  await studio.begin(name, players, options);
  const draft = await panelWhen((state) => state.deals > 0 && stepOf(state).phase !== 'deal');
  await shareFairly();
  const ready = await panelWhen(inPhase('ready'));
  const led = await stateWhen(inPhase('tricks'));
  const caller = studio.people[controllerOf(led, rightOf(led.order, turnOf(led)))];
  await caller.press(label('play-radio', { game: led.plan.game }));
  const radio = await studio.shoot(caller);
  const offer = caller.messages().findLast(({ ephemeral }) => ephemeral);
  await caller.pressRaw(offer, offer.buttons.find(({ customId }) => customId?.includes(':radio:')).customId);
  const finished = await panelWhen(({ tricks }) => tricks.length === 1);
  const midTrick = await panelWhen(
    ({ tricks, trick, order }) => tricks.length > 0 && trick.length === order.length - 1,
  );
  const board = await studio.shoot(caller, 'board');
  await caller.press(label('play-more'));
  const more = await studio.shoot(caller);
  await caller.press(label('more-refresh'));
  const ending = await panelWhen(() => false);
  return { draft, ready, midTrick, finished, ending, radio, more, board };
}

async function save(
  folder: string,
  name: string,
  rows: readonly (readonly Buffer[])[],
  scale = 1,
): Promise<void> {
  const data = await sheetOf(rows, scale, name.endsWith('.webp'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), data);
  console.log(`${join(folder, name)}: ${Math.round(data.length / 1024)} KB`);
}

try {
  const shots: Record<string, Record<string, Shot>> = {};
  for (const [name, table] of Object.entries(TABLES)) {
    shots[name] = await shotsOf(name, table);
    const all = Object.values(shots[name]);
    console.log(
      name,
      Object.entries(shots[name])
        .map(([moment, { height }]) => `${moment} ${height}`)
        .join(', '),
    );
    if (!sheets) continue;
    for (const theme of ['dark', 'light'] as const) {
      const pictures = all.map((shot) => shot[theme]);
      await save(sheets, `${name}-${theme}.png`, [pictures.slice(0, 4), pictures.slice(4)], 0.6);
    }
  }
  const { five, two, academy, 'deep-sea': deepSea } = shots;
  if (!values.language) {
    await save(DOCS, 'table.webp', [[five.midTrick.dark, five.radio.dark, five.board.dark]]);
    await save(DOCS, 'phones.webp', [
      [deepSea.draft.light, two.ready.dark, academy.finished.light, five.ending.dark],
    ]);
  }
} finally {
  await studio.close();
}
