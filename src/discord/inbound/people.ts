import {
  type BaseInteraction,
  type ChatInputCommandInteraction,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Person } from '../../players/person.ts';
import { refuse } from '../../refusal.ts';
import type { Actor } from '../../tables/intents.ts';

type Member = { readonly nickname: string | null } | { readonly nick?: string | null } | null;

function personOf(user: User, member: Member): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname || user.displayName };
}

export const actorOf = ({ user, member, guildId, locale, guildLocale }: BaseInteraction): Actor => ({
  scope: guildId,
  ...personOf(user, member),
  isModerator: false,
  locale,
  scopeLocale: guildLocale ?? undefined,
});

export const mayAttach = ({ appPermissions }: BaseInteraction): boolean =>
  appPermissions.has(PermissionFlagsBits.AttachFiles);

/** Whether they may manage the channel that they are in. */
export const managesChannel = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has(PermissionFlagsBits.ManageChannels) ?? false;

/** Whether their roles let them manage channels. Many servers give people a channel of their own, which is not enough. */
export const isModerator = (interaction: BaseInteraction): boolean =>
  managesChannel(interaction) &&
  interaction.inCachedGuild() &&
  interaction.member.permissions.has(PermissionFlagsBits.ManageChannels);

/** The person that a command's option names. */
export function personIn({ options }: ChatInputCommandInteraction, option: string): Person {
  const user = options.getUser(option, true);
  return user.bot ? refuse('bot-cannot-sit') : personOf(user, options.getMember(option));
}

/** The people who were picked from a menu. */
export function peoplePicked(interaction: BaseInteraction): [Person, ...Person[]] {
  if (!interaction.isUserSelectMenu()) refuse('unknown-button');
  const [first, ...others] = interaction.users.map((user) =>
    user.bot ? refuse('bot-cannot-sit') : personOf(user, interaction.members.get(user.id) ?? null),
  );
  return [first ?? refuse('unknown-button'), ...others];
}

export const serverOf = ({ guildId }: BaseInteraction): string => guildId ?? refuse('server-only');
