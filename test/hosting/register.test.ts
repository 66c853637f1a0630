import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { definitions } from '../../commands/index.ts';
import { applicationOf, registerCommands } from '../../src/discord/register.ts';
import { bareSandbox } from '../sandbox/stage.ts';
import { openApiCheck } from '../support/openapi.ts';

async function registry() {
  const check = openApiCheck();
  const { sandbox, faults } = await bareSandbox({ onRequest: check.onRequest });
  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  const register = async (commands) => registerCommands(rest, await applicationOf(rest), commands);
  return { sandbox, faults, check, register };
}

test('every command says where it shows, an entry point is kept, and nothing is written twice', async () => {
  const { sandbox, faults, check, register } = await registry();
  faults.addEntryPoint();
  const [entryPoint] = sandbox.commands();
  expect([await register(definitions), await register(definitions)]).toEqual([true, false]);
  expect(sandbox.commands()).toMatchObject([...definitions.map(({ name }) => ({ name })), entryPoint]);
  for (const command of definitions)
    expect(command).toMatchObject({
      contexts: expect.arrayContaining([0]),
      integration_types: expect.arrayContaining([0]),
    });
  expect(check.problems()).toEqual([]);
});

test('a change of translations or of installation is written, as far as the app allows it', async () => {
  const { sandbox, faults, register } = await registry();
  const plain = { name: 'ping', description: 'Ping', integration_types: [0, 1] };
  const german = { ...plain, description_localizations: { de: 'Klingeln' } };
  const both = { ...plain, description_localizations: { de: 'Klingeln', fr: 'Sonner' } };
  const written = [];
  for (const command of [plain, german, german, both, german, plain]) written.push(await register([command]));
  expect(written).toEqual([true, true, false, true, true, true]);
  faults.setPortal({ integration_types_config: { 0: {} } });
  expect([await register([plain]), await register([plain])]).toEqual([true, false]);
  expect(sandbox.commands()).toMatchObject([{ integration_types: [0] }]);
});
