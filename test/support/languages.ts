import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ENGLISH, languagesIn } from '../../src/text/locales.ts';

/** English, and a folder for each language given, which has only the messages in its `text`. */
export function madeUpLanguages(all) {
  const root = mkdtempSync(join(tmpdir(), 'crew-languages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [tag, { text, name = tag, discord = [tag] }] of Object.entries(all)) {
    mkdirSync(join(root, tag));
    writeFileSync(join(root, tag, 'language.json'), JSON.stringify({ name, discord }));
    writeFileSync(join(root, tag, 'all.ftl'), text);
  }
  return [ENGLISH, ...languagesIn(root)];
}
