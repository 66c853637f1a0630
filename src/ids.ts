import { randomInt } from 'node:crypto';

/** Short enough for a button's id, and never reused in practice: 36¹² of them. */
export const newId = (): string => Array.from({ length: 12 }, () => randomInt(36).toString(36)).join('');
