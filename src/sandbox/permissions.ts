const BITS = {
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseExternalEmojis: 18n,
  UseApplicationCommands: 31n,
  SendMessagesInThreads: 38n,
} as const;

export type Permission = keyof typeof BITS;

export const bitsOf = (permissions: readonly Permission[]): bigint =>
  permissions.reduce((bits, permission) => bits | (1n << BITS[permission]), 0n);

/** What every member of a server may do, the bot included. */
export const EVERYONE = bitsOf([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseExternalEmojis',
  'UseApplicationCommands',
  'SendMessagesInThreads',
]);

export const allows = (bits: bigint, permission: Permission): boolean => (bits & bitsOf([permission])) !== 0n;
