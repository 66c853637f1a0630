import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../hosting/support.ts';
import { freshFolder } from '../support/database.ts';

/** Starts a PgBouncer in transaction mode in front of a database, and gives the URL that goes through it. */
export async function throughPgBouncer(url, settings = '') {
  const address = new URL(url);
  const { hostname, port, username, password } = address;
  const folder = freshFolder();
  chmodSync(folder, 0o755);
  const listen = await freePort();
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${decodeURIComponent(password)}`}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listen}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
${settings}
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, join(folder, 'pgbouncer.ini')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill());
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await vi.waitUntil(() => log.includes('process up'), { timeout: 20_000 });
  address.host = `127.0.0.1:${listen}`;
  return address.href;
}
