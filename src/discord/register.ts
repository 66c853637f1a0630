import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  type REST,
  Routes,
} from 'discord.js';

const isBlank = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** Discord adds fields of its own and leaves out blank ones, but these it must have only if we do. */
const SHAPING = [
  'options',
  'choices',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'max_length',
  'default_member_permissions',
  'name_localizations',
  'description_localizations',
];

/** A list or a set of translations `isWhole`: Discord adds nothing to it. */
function matches(registered: unknown, wanted: unknown, isWhole = Array.isArray(wanted)): boolean {
  if (isBlank(wanted)) return isBlank(registered);
  if (typeof wanted !== 'object' || wanted === null) return registered === wanted;
  if (typeof registered !== 'object' || registered === null) return false;
  if (isWhole && Object.keys(registered).length !== Object.keys(wanted).length) return false;
  const [ours, theirs] = [wanted, registered] as Record<string, unknown>[];
  const keys = Object.keys(wanted).filter((key) => ours?.[key] !== undefined);
  return [...keys, ...SHAPING].every((key) =>
    matches(theirs?.[key], ours?.[key], key.endsWith('_localizations') || undefined),
  );
}

const isEntryPoint = ({ type }: { type?: number }): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

/** Discord refuses a command that names a kind of installation which the application has turned off. */
function narrowed(definition: Definition, { integration_types_config: config }: APIApplication): Definition {
  const allowed = definition.integration_types?.filter((type) => !config || type in config);
  return allowed?.length ? { ...definition, integration_types: allowed } : definition;
}

/** The whole list to write, or `null` if Discord has it already. An entry point belongs to Activities, and must be kept. */
export async function commandsToRegister(
  rest: REST,
  application: APIApplication,
  definitions: readonly Definition[],
): Promise<object[] | null> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const all = (await rest.get(Routes.applicationCommands(application.id), {
    query,
  })) as APIApplicationCommand[];
  const registered = all.filter((command) => !isEntryPoint(command));
  const wanted = definitions.map((definition) => narrowed(definition, application));
  const isRegistered = (one: Definition) =>
    matches(
      registered.find(({ name }) => name === one.name),
      one,
    );
  if (registered.length === wanted.length && wanted.every(isRegistered)) return null;
  return [...wanted, ...all.filter(isEntryPoint).map(({ application_id, version, ...kept }) => kept)];
}

/** Says whether it had to: Discord rations these writes. */
export async function registerCommands(
  rest: REST,
  application: APIApplication,
  definitions: readonly Definition[],
): Promise<boolean> {
  const body = await commandsToRegister(rest, application, definitions);
  if (body) await rest.put(Routes.applicationCommands(application.id), { body });
  return body !== null;
}

/** The token alone tells which application the bot is. */
export const applicationOf = async (rest: REST): Promise<APIApplication> =>
  (await rest.get(Routes.currentApplication())) as APIApplication;
