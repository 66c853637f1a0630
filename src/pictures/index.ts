/** A presentation in, an image out. */
export { EMOJI_EDITION } from './edition.ts';
export { cardEmoji } from './emoji.ts';
export { logbookPicture } from './logbook/picture.ts';
export { tablePicture } from './table/picture.ts';
