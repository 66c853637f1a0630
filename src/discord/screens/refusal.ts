import type { Refusal } from '../../tables/refusal.ts';
import { asText, clip, type Pen } from './text.ts';

/** A refusal names seats and cards only where there is a table, and so a pen. */
export function refusalText({ message, quoted }: Refusal, pen?: Pen): string {
  const parts = message.split('{quoted}').map((part) => pen?.say(part) ?? part);
  return parts.join(asText(clip(quoted, 60)));
}
