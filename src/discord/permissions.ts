import { PermissionFlagsBits, type PermissionsBitField } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

/** All that the bot asks for, by the names that Discord's settings show. It can do without Attach Files. */
export const NEEDED = {
  'View Channel': ViewChannel,
  'Send Messages': SendMessages,
  'Send Messages in Threads': SendMessagesInThreads,
  'Attach Files': AttachFiles,
} as const;

export function inviteUrl(applicationId: string): string {
  const permissions = Object.values(NEEDED).reduce((all, one) => all | one);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** What the bot lacks to keep a board in a channel. */
export function missingFor(granted: Readonly<PermissionsBitField>, inThread: boolean): string[] {
  const names = ['View Channel', inThread ? 'Send Messages in Threads' : 'Send Messages'] as const;
  return names.filter((name) => !granted.has(NEEDED[name]));
}
