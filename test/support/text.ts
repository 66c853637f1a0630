import { NO_FACES } from '../../src/discord/screens/text.ts';
import { writerFor } from '../../src/discord/screens/writer.ts';
import { ENGLISH, loadCatalog } from '../../src/text/locales.ts';

export const english = loadCatalog();
export const style = { catalog: english, faces: NO_FACES };

/** Every letter of the language becomes a Cyrillic one, so any Latin word on a screen came from the code. */
export const madeUpCatalog = () =>
  loadCatalog(ENGLISH, {
    transform: (text) =>
      text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32))),
  });

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'];

const writerAt = ({ names = NAMES, ...subject } = {}) =>
  writerFor(style, { sitters: names.map((name) => ({ kind: 'player', name })), ...subject });

/** A message as it stands in a screen's text, so that a test names its id and not its words. */
export const said = (id, args, table) => writerAt(table).text({ id, args });

/** The same for a label or alt text. */
export const label = (id, args, table) => writerAt(table).label({ id, args });
