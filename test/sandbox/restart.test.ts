import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startSandbox } from '../../src/sandbox/index.ts';
import { bareSandbox, logIn } from './stage.ts';

function tempFile() {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'state.jsonl');
}

const FIRST_RUN = `
  import { Client } from 'discord.js';
  import { startSandbox } from '${new URL('../../src/sandbox/index.ts', import.meta.url)}';
  const sandbox = await startSandbox({ stateFile: process.argv[1] });
  const client = new Client({ intents: [], rest: { api: sandbox.apiUrl } });
  await client.login(sandbox.token);
  await client.application.commands.set([{ name: 'hand', description: 'Hand' }]);
  await client.application.emojis.create({ name: 'pink7', attachment: Buffer.from('png') });
  client.on('interactionCreate', async (slash) => {
    const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'Pink 7', custom_id: 'P7' }] }];
    await slash.reply({ content: 'Panel', flags: 64, components, files: [{ name: 'a.txt', attachment: Buffer.from('a') }] });
    console.log(slash.token);
  });
  if (!client.isReady()) await new Promise((resolve) => client.once('clientReady', resolve));
  await sandbox.person('Ana').slash('hand');
`;

describe('the state file', () => {
  it('carries messages, commands, emoji and tokens through kill -9', async () => {
    const stateFile = tempFile();
    const child = spawn(
      process.execPath,
      [...process.execArgv, '--input-type=module', '-e', FIRST_RUN, stateFile],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    const token = String((await once(child.stdout, 'data'))[0]).trim();
    child.kill('SIGKILL');
    await once(child, 'exit');
    appendFileSync(stateFile, '["messages","1",{"cut sh');

    const { sandbox, call, ana } = await bareSandbox({ stateFile });
    expect([sandbox.commands(), sandbox.emoji()]).toMatchObject([[{ name: 'hand' }], [{ name: 'pink7' }]]);
    await call('PATCH', `/webhooks/${sandbox.applicationId}/${token}/messages/@original`, {
      content: 'Still here',
    });
    expect(ana.messages()).toMatchObject([{ text: 'Still here', files: [{ bytes: Buffer.from('a') }] }]);
    (await logIn(sandbox)).on('interactionCreate', (press) => press.update(`Played ${press.customId}`));
    expect((await ana.press('Pink 7')).text).toBe('Played P7');
  });

  it('is left alone by a second sandbox that is refused the port', async () => {
    const stateFile = tempFile();
    const { sandbox } = await bareSandbox({ stateFile });
    const { ino } = statSync(stateFile);
    await expect(startSandbox({ stateFile, port: Number(new URL(sandbox.url).port) })).rejects.toThrow(
      'EADDRINUSE',
    );
    expect(statSync(stateFile).ino).toBe(ino);
  });

  it('is named when it cannot be read', async () => {
    const stateFile = tempFile();
    writeFileSync(stateFile, 'not JSON\n');
    await expect(startSandbox({ stateFile })).rejects.toThrow(`cannot read line 1 of ${stateFile}`);
  });
});
