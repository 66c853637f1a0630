import {
  type BaseInteraction,
  type ChatInputCommandInteraction,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import { refuse } from '../../refusal.ts';
import type { Actor } from '../../tables/intents.ts';
import type { Person } from '../../tables/table.ts';

type Member = { readonly nickname: string | null } | { readonly nick?: string | null } | null;

function personOf(user: User, member: Member): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname || user.displayName };
}

export function actorOf({
  user,
  member,
  guildId,
  channelId,
  memberPermissions,
  appPermissions,
}: BaseInteraction): Actor {
  const isModerator = memberPermissions?.has(PermissionFlagsBits.ManageChannels) ?? false;
  const venue =
    guildId && channelId
      ? { channelId, isModerator, mayAttach: appPermissions.has(PermissionFlagsBits.AttachFiles) }
      : null;
  return { ...personOf(user, member), venue };
}

/** The person that a command's option names. */
export function personIn({ options }: ChatInputCommandInteraction, option: string): Person {
  const user = options.getUser(option, true);
  return user.bot ? refuse('bot-cannot-sit') : personOf(user, options.getMember(option));
}

export const serverOf = ({ guildId }: BaseInteraction): string => guildId ?? refuse('server-only');
