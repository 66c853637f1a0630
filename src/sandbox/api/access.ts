import { ApiError } from '../errors.ts';
import { type Draft, parseDraft } from '../limits/messages.ts';
import type { Message } from '../page/shapes.ts';
import { allows, type Permission } from '../permissions.ts';
import type { Channel, World } from '../world.ts';
import type { RouteRequest } from './route.ts';

/** What a request with the bot's token may reach. Each gives what was asked for, or throws Discord's refusal. */
export function access(world: World) {
  function need(channel: Channel, permission: Permission): void {
    if (!allows(world.botPermissions(channel), permission)) throw new ApiError('missingPermissions');
  }

  function channelAt({ params: [id = ''] }: RouteRequest): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    if (!world.botSees(channel)) throw new ApiError('missingAccess');
    return channel;
  }

  function messageAt(channel: Channel, { params: [, id = ''] }: RouteRequest): Message {
    const message = world.messages.get(id);
    if (message?.channelId !== channel.id) throw new ApiError('unknownMessage');
    if (message.onlyFor) throw new ApiError('ephemeralMessage');
    return message;
  }

  function draftFor(channel: Channel, { body, uploads }: Pick<RouteRequest, 'body' | 'uploads'>): Draft {
    const draft = parseDraft(body, uploads);
    if (uploads.length > 0) need(channel, 'AttachFiles');
    if (draft.embeds?.length) need(channel, 'EmbedLinks');
    return draft;
  }

  return { need, channelAt, messageAt, draftFor };
}
