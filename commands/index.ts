import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import { hand } from './hand.ts';
import { logbook } from './logbook.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { rules } from './rules.ts';
import { server } from './server.ts';
import { settings } from './settings.ts';
import { table } from './table.ts';
import { turns } from './turns.ts';

export const commands = [play, hand, table, logbook, turns, rules, settings, privacy, server];

const { Guild, BotDM } = InteractionContextType;
const ONLY_IN_SERVERS = [play, table, logbook, server];

/** Left unsaid, where a command shows would follow the Developer Portal, whose default is wherever the bot is not. */
export const definitions = commands.map((command) => ({
  ...command.data.toJSON(),
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: ONLY_IN_SERVERS.includes(command) ? [Guild] : [Guild, BotDM],
}));
