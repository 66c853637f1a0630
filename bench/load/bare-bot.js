// The yardstick: a discord.js bot that only acknowledges presses. `/hand` gives it a real panel to be pressed on.
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, PANEL } = process.env;
if (!DISCORD_API_URL) throw new Error('The bare bot runs only against the sandbox.');
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });

client.on(Events.InteractionCreate, (interaction) =>
  interaction.isMessageComponent()
    ? interaction.deferUpdate()
    : interaction.reply({
        components: JSON.parse(PANEL),
        flags: MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral,
      }),
);
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'hand', description: 'A panel to press' }]);
  console.log('Ready');
});
await client.login(DISCORD_TOKEN);
