import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { packaged } from '../../src/package-root.ts';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The environment without the tester's own settings, which could point at a real bot. */
export const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(DISCORD_|DATABASE_URL|SHARD|MONITOR_|SANDBOX_|LOG_LEVEL|NODE_ENV|npm_(?!config)|npm_config_(local_)?prefix)/.test(
        name,
      ),
  ),
);

export const CREW_FROM_SOURCE = [
  process.execPath,
  '--import',
  packaged('scripts/typescript.js'),
  packaged('src/cli/main.ts'),
];

/** Starts a program, which is stopped when the test ends. */
export function launch([program, ...args]: string[], { env = {}, ...options }) {
  const child = spawn(program, args, {
    ...options,
    env: { ...cleanEnvironment, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    ended,
    /** Waits for standard output to match. */
    prints: (pattern: RegExp) =>
      vi.waitUntil(
        () => {
          const match = pattern.exec(output.stdout);
          if (!match && child.exitCode !== null)
            throw new Error(`It ended: ${output.stdout}${output.stderr}`);
          return match;
        },
        { timeout: 120_000 },
      ),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
