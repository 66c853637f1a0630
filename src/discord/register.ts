import { type RESTPostAPIApplicationCommandsJSONBody as Definition, type REST, Routes } from 'discord.js';

const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** Discord adds fields of its own and leaves out blank ones, but these it must have only if we do. */
const SHAPING = ['options', 'choices', 'required', 'autocomplete', 'min_value', 'max_value', 'max_length'];

function matches(registered: unknown, wanted: unknown): boolean {
  if (isBlank(wanted)) return isBlank(registered);
  if (typeof wanted !== 'object' || wanted === null) return registered === wanted;
  if (typeof registered !== 'object' || registered === null) return false;
  if (Array.isArray(wanted) && Object.keys(registered).length !== wanted.length) return false;
  const [ours, theirs] = [wanted, registered] as Record<string, unknown>[];
  const keys = Object.keys(wanted).filter((key) => ours?.[key] !== undefined);
  return [...keys, ...SHAPING].every((key) => matches(theirs?.[key], ours?.[key]));
}

export function sameCommands(
  registered: readonly { name: string }[],
  definitions: readonly Definition[],
): boolean {
  const isRegistered = (wanted: Definition) =>
    matches(
      registered.find(({ name }) => name === wanted.name),
      wanted,
    );
  return registered.length === definitions.length && definitions.every(isRegistered);
}

/** Says whether it had to: Discord rations these writes. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly Definition[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  if (sameCommands((await rest.get(route)) as { name: string }[], definitions)) return false;
  await rest.put(route, { body: definitions });
  return true;
}

/** The token alone tells which application the bot is. */
export async function applicationIdOf(rest: REST): Promise<string> {
  return ((await rest.get(Routes.currentApplication())) as { id: string }).id;
}
