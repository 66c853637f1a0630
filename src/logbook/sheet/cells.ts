// What one cell of a sheet means. Whatever is not plain is refused.

import { refuse } from '../../refusal.ts';
import type { Game } from '../../rules/index.ts';
import { checkPlayers, MAX_ATTEMPTS_BY_HAND, type NamedPlayer, namesIn } from '../results.ts';

const YES = /^(y|yes|true|1|x|[✓✔✅☑🆘]|ja|wahr|used)$/u;
const NO = /^(|n|no|false|0|[-–—☐]|nein|falsch|none|n\/a)$/u;
const WON = /^(won|win|success|completed?|done)$/;
const LOST = /^(lost|loss|fail|failed)$/;

/** A spreadsheet may write 3 as 3.0 or 3,00. With three zeros, it could be 3,000. */
const WHOLE = /^'?(\d{1,9})([.,]00?)?$/;

const wordIn = (text: string): string => text.toLowerCase().replace(/\p{Variation_Selector}/gu, '');

export const isBlank = (text = ''): boolean => /^([-–—?]|n\/a)?$/i.test(text);

export function missionIn(text: string): number {
  const digits = WHOLE.exec(text.replace(/^(mission|m)? ?#? ?|\.$/gi, ''))?.[1];
  return digits ? Number(digits) : refuse('cell-mission', { text });
}

export function attemptsIn(text: string): number {
  const count = Number(WHOLE.exec(text)?.[1]);
  return count <= MAX_ATTEMPTS_BY_HAND ? count : refuse('cell-attempts', { text, max: MAX_ATTEMPTS_BY_HAND });
}

export function distressIn(text: string): boolean {
  const word = wordIn(text);
  return YES.test(word) || (NO.test(word) ? false : refuse('cell-distress', { text }));
}

/** Not merely not won yet. */
export const isLoss = (text = ''): boolean => LOST.test(wordIn(text));

export function wonIn(text: string): boolean {
  const word = wordIn(text);
  return (
    WON.test(word) ||
    YES.test(word) ||
    (LOST.test(word) || word === 'open' || NO.test(word) ? false : refuse('cell-outcome', { text }))
  );
}

export function gameIn(text: string): Game {
  if (/academy/i.test(text)) return 'academy';
  if (/deep.?sea/i.test(text)) return 'deep-sea';
  return /planet.?(nine|9)/i.test(text) ? 'planet-nine' : refuse('cell-game', { text });
}

/** The export parts names only by slashes, and puts a quote before whatever would run as a formula. */
export function playersIn(text: string, isExport: boolean): NamedPlayer[] {
  if (text.includes('\ufffd')) refuse('cell-encoding');
  if (isBlank(text) && !isExport) return [];
  const names = isExport
    ? checkPlayers(text.replace(/(^|;\s*)'(?=["\s]*[=+\-@])/g, '$1').split(' / '))
    : namesIn(text);
  return names.map((name) => {
    if (name === 'A former player') return { kind: 'forgotten', name: '' };
    return name.endsWith(' (AI)') ? { kind: 'ai', name: name.slice(0, -5) } : { kind: 'player', name };
  });
}
