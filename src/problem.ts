import { getSystemErrorMap } from 'node:util';

/** Something that whoever runs the bot can mend. Its message is one plain sentence, shown without a stack. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

/** Why something failed, as the end of a sentence: "permission denied", "connection refused". */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = codeOf(error);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'its host name is not known';
  const system = [...getSystemErrorMap().values()].find(([name]) => name === code);
  return system?.[1] ?? error.message.replace(/\s+/g, ' ').replace(/\.$/, '');
}
