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
  Connect: 20n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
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
  'Connect',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
]);

/** What an interaction reports where the app has no member: in any DM, and in a server without the bot. */
export const AS_A_GUEST = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis']);

export const allows = (bits: bigint, permission: Permission): boolean => (bits & bitsOf([permission])) !== 0n;
