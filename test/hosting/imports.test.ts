import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packaged } from '../../src/package-root.ts';
import { freshFolder } from '../support/database.ts';

const CONFIG = packaged('.dependency-cruiser.cjs');

/** A project that breaks every rule. The checker passes in silence when it cannot read TypeScript. */
const WRONG = {
  'package.json': JSON.stringify({
    dependencies: { pg: '*', 'discord.js': '*' },
    devDependencies: { ajv: '*' },
  }),
  'commands/a.ts':
    "import '../src/bot.ts'; import '../src/sandbox/a.ts'; import 'pg'; import 'ajv'; import './none.ts';",
  'src/bot.ts': '',
  'src/clock.ts': "import './rules/a.ts';",
  'src/rules/a.ts': "import 'node:fs'; import '../records/a.ts';",
  'src/records/a.ts': "import '../solver/a.ts';",
  'src/solver/a.ts': "import '../crewmate/a.ts';",
  'src/crewmate/a.ts': "import '../pictures/a.ts';",
  'src/pictures/a.ts': "import '../workers/a.ts';",
  'src/workers/a.ts': "import '../store/a.ts';",
  ...Object.fromEntries(
    ['text', 'library', 'presentation', 'players', 'crews', 'logbook', 'runtime'].map((part) => [
      `src/${part}/a.ts`,
      "import '../discord/a.ts';",
    ]),
  ),
  'src/store/a.ts': "import type { A } from '../discord/a.ts';",
  'src/tables/a.ts': "import '../store/a.ts'; import type { Client } from 'discord.js';",
  'src/discord/a.ts': "import '../../commands/a.ts';",
  'src/sandbox/a.ts': "import '../rules/a.ts'; import './b.ts';",
  'src/sandbox/b.ts': "import './a.ts';",
};

test('every rule of import direction can fail', () => {
  const cwd = freshFolder();
  for (const [path, source] of Object.entries(WRONG)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), source);
  }
  symlinkSync(packaged('node_modules'), join(cwd, 'node_modules'), 'junction');
  const cli = packaged('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { stdout } = spawnSync(process.execPath, [cli, '-c', CONFIG, '-T', 'json', 'commands', 'src'], {
    cwd,
  });

  const broken = JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name);
  const rules = createRequire(import.meta.url)(CONFIG).forbidden.map(({ name }) => name);
  expect(new Set(broken)).toEqual(new Set(rules));
});
