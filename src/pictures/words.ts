import type { Seat } from '../rules/index.ts';

/** Discord's limit on an attachment's description. */
const MAX_ALT = 1024;

const MAX_NAME = 20;
const MAX_TITLE = 80;
const segmenter = new Intl.Segmenter('en');

export const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** One line of at most this many UTF-16 units, cut between characters, with nothing that reorders its neighbours. */
function tidy(text: string, most: number): string {
  const line = text
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (line.length <= most) return line;
  const end = segmenter.segment(line).containing(most - 1)?.index;
  return `${line.slice(0, end).trimEnd()}…`;
}

export const seatLabel = (seat: Seat): string => `Seat ${seat + 1}`;

export const nameOf = (names: readonly string[], seat: Seat): string =>
  tidy(names[seat] ?? '', MAX_NAME) || seatLabel(seat);

export const titleOf = (title: string): string => tidy(title, MAX_TITLE);

/** As many whole sentences as fit, so put first what matters most. */
export function altText(sentences: readonly (string | false | null | undefined)[]): string {
  const more = ' More in the text.';
  const all = sentences.flatMap((text) => (text ? [text.endsWith('.') ? text : `${text}.`] : []));
  if (all.join(' ').length <= MAX_ALT) return all.join(' ');
  while (all.join(' ').length + more.length > MAX_ALT) all.pop();
  return all.join(' ') + more;
}
