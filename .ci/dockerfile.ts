// Carries out a Dockerfile in folders, one for each stage, with this machine's Node in place of the base image.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';

/** Stands for the image's `node` user, when the checks run as root. */
const NOBODY = process.getuid?.() === 0 ? 65_534 : undefined;

interface Stage {
  root: string;
  cwd: string;
  env: Record<string, string>;
  uid?: number;
  gid?: number;
  volume?: string;
  check?: string[];
  entrypoint?: string[];
  args?: string[];
}

const linesOf = (file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

/** The files that .dockerignore lets through. Its patterns are `*` and plain paths, and the last match wins. */
function copyContext(source: string, target: string): void {
  const patterns = linesOf(join(source, '.dockerignore'));
  const filter = (file: string) => {
    const path = `${relative(source, file)}/`;
    const last = patterns.findLast(
      (pattern) => pattern === '*' || path.startsWith(`${pattern.replace('!', '')}/`),
    );
    return file === source || last === undefined || last.startsWith('!');
  };
  cpSync(source, target, { recursive: true, filter });
}

/** Gives the last stage: where and how its command and its health check run. */
export function buildImage(source: string, folder: string, environment: NodeJS.ProcessEnv) {
  const context = join(folder, 'context');
  copyContext(source, context);
  chmodSync(folder, 0o755);
  let stage: Stage;

  function copy(words: string[]): void {
    const flag = (name: string) => words.find((word) => word.startsWith(`--${name}=`))?.split('=')[1];
    const paths = words.filter((word) => !word.startsWith('--'));
    const to = join(stage.cwd, paths.pop());
    for (const path of paths) {
      const from = join(flag('from') ? join(folder, flag('from')) : context, path);
      const intoFolder = to.endsWith('/') && statSync(from).isFile();
      cpSync(from, intoFolder ? join(to, basename(from)) : to, { recursive: true, verbatimSymlinks: true });
    }
    if (flag('chown') && NOBODY) execSync(`chown -R ${NOBODY} .`, { cwd: to });
  }

  const instructions = {
    FROM(words) {
      const root = join(folder, words[2] ?? 'image');
      stage = { root, cwd: root, env: {} };
    },
    WORKDIR([path]) {
      stage.cwd = join(stage.root, path);
      mkdirSync(stage.cwd, { recursive: true });
    },
    COPY: copy,
    RUN(words) {
      // System packages belong to the base image, and would be installed on this machine instead.
      if (words[0] !== 'apt-get')
        execSync(words.join(' '), { cwd: stage.cwd, env: { ...environment, ...stage.env } });
    },
    ENV: (words) => Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split('=')))),
    USER: () => Object.assign(stage, { uid: NOBODY, gid: NOBODY }),
    VOLUME: ([path]) => Object.assign(stage, { volume: join(stage.root, path) }),
    HEALTHCHECK: (words) =>
      Object.assign(stage, { check: JSON.parse(words.slice(words.indexOf('CMD') + 1).join(' ')) }),
    ENTRYPOINT: (words) => Object.assign(stage, { entrypoint: JSON.parse(words.join(' ')) }),
    CMD: (words) => Object.assign(stage, { args: JSON.parse(words.join(' ')) }),
  };

  for (const line of linesOf(join(source, 'Dockerfile'))) {
    const [name, ...words] = line.split(' ');
    if (!instructions[name]) throw new Error(`This check does not know the instruction ${name}.`);
    instructions[name](words);
  }
  return stage;
}
