import { ChannelType, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, CreatePublicThreads, Connect } =
  PermissionFlagsBits;

/** All that the bot asks for, by the names that Discord's settings show. A table can do without the last two. */
export const NEEDED = {
  'View Channel': ViewChannel,
  'Send Messages': SendMessages,
  'Send Messages in Threads': SendMessagesInThreads,
  'Attach Files': AttachFiles,
  'Create Public Threads': CreatePublicThreads,
} as const;

/** The bot does not ask to join calls, but their chat is closed to it unless it may. */
const FLAGS = { ...NEEDED, Connect };
export type PermissionName = keyof typeof FLAGS;

export function inviteUrl(applicationId: string): string {
  const permissions = Object.values(NEEDED).reduce((all, one) => all | one);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}&integration_type=0`;
}

/** Of these permissions, or of all that the bot asks for, those that are not granted. */
export const lacking = (
  granted: Readonly<PermissionsBitField>,
  names = Object.keys(NEEDED) as readonly PermissionName[],
): PermissionName[] => names.filter((name) => !granted.has(FLAGS[name]));

/** What it takes to keep a board in a channel of this type. */
export function neededIn(type: ChannelType | undefined): PermissionName[] {
  switch (type) {
    case ChannelType.PublicThread:
    case ChannelType.PrivateThread:
    case ChannelType.AnnouncementThread:
      return ['View Channel', 'Send Messages in Threads'];
    case ChannelType.GuildVoice:
    case ChannelType.GuildStageVoice:
      return ['View Channel', 'Connect', 'Send Messages'];
    default:
      return ['View Channel', 'Send Messages'];
  }
}
