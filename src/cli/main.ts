#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packaged } from '../package-root.ts';
import { Problem } from '../problem.ts';

/** Loaded on demand, so that `crew referee` starts without Discord or Prisma. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import('./start.ts')).start,
  doctor: async () => (await import('./doctor.ts')).doctor,
  backup: async () => (await import('./backup.ts')).backup,
  restore: async () => (await import('./restore.ts')).restore,
  'copy-db': async () => (await import('./copy-db.ts')).copyDb,
  referee: async () => (await import('./referee.ts')).referee,
  solve: async () => (await import('./solve.ts')).solve,
  autoplay: async () => (await import('./autoplay.ts')).autoplay,
};

const { description, version } = JSON.parse(readFileSync(packaged('package.json'), 'utf8'));
const program = new Command('crew').description(description).version(version);

// Help, and the hint for a mistyped name, need them all.
const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(error.message);
  process.exit(1);
}
