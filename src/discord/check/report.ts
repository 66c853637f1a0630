import { readFileSync } from 'node:fs';
import { version as discordJs, inlineCode } from 'discord.js';
import { message } from '../../message.ts';
import { packaged } from '../../package-root.ts';
import { ACCENTS, container, lines, type Payload } from '../screens/parts.ts';
import { small } from '../screens/text.ts';
import { type Style, writerFor } from '../screens/writer.ts';
import { CHECKS, type Check, type Findings } from './findings.ts';

const SIGNS = { ok: '✅', failed: '❌', skipped: '➖' };

const { name, version } = JSON.parse(readFileSync(packaged('package.json'), 'utf8'));

/** For a bug report, so in no player's language, and with no id or name in it. */
function summary(findings: Findings, setting: readonly string[]): string {
  const versions = [`${name} ${version}`, `node ${process.versions.node}`, `discord.js ${discordJs}`];
  const results = CHECKS.map((check) => `${check}=${findings[check].cause ?? findings[check].verdict}`);
  return [...versions, process.platform, ...setting, results.join(' ')].join(', ');
}

export function report(findings: Findings, setting: readonly string[], style: Style): Payload {
  const writer = writerFor(style);
  const failures = CHECKS.filter((check) => findings[check].verdict === 'failed').length;
  const line = (check: Check) => {
    const { verdict, advice = message('check-fine') } = findings[check];
    return `${SIGNS[verdict]} ${writer.text('check-line', { check: message(`check-name.${check}`), advice })}`;
  };
  return container(
    failures > 0 ? ACCENTS.lost : ACCENTS.won,
    `### ${writer.text('check-title', { failures })}`,
    lines(...CHECKS.map(line)),
    lines(small(writer.text('check-summary')), inlineCode(summary(findings, setting))),
  );
}
