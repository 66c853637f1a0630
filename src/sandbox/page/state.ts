import type { Directory, Named, News, Place } from './protocol.ts';
import { type Button, Flag, flatten, Kind, type Message } from './shapes.ts';

const STORAGE_KEY = 'crew-sandbox';
const PRIMARY = 1;
const SUCCESS = 3;

interface Saved {
  userId: string;
  channelId: string;
  /** The newest message that each person has seen in each channel, by "person channel". */
  read: Record<string, string>;
  theme?: string;
}

export const state: Saved = {
  userId: '',
  channelId: '',
  read: {},
  ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Partial<Saved>),
};

export const save = (): void => localStorage.setItem(STORAGE_KEY, JSON.stringify(state));

export let directory: Directory = { bot: { id: '', name: '' }, people: [], servers: [], channels: [] };
export const messages = new Map<string, Message>();
/** For each private message, the buttons that an edit has enabled. */
const litUp = new Map<string, string[]>();

export const userWithId = (id: string): Named | undefined =>
  [directory.bot, ...directory.people].find((each) => each.id === id);
export const channelWithId = (id: string): Place | undefined =>
  directory.channels.find((each) => each.id === id);

export function channelsOf(userId: string): Place[] {
  const servers = directory.servers.filter(({ memberIds }) => memberIds.includes(userId));
  return directory.channels.filter((each) =>
    each.serverId
      ? servers.some(({ id }) => id === each.serverId)
      : (each.memberIds ?? [each.userId]).includes(userId),
  );
}

export function peopleHere(): Named[] {
  const { serverId, userId, memberIds } = channelWithId(state.channelId) ?? {};
  const ids = directory.servers.find(({ id }) => id === serverId)?.memberIds ?? memberIds ?? [userId];
  return directory.people.filter(({ id }) => ids.includes(id));
}

export const visible = (userId: string, channelId: string): Message[] =>
  [...messages.values()].filter(
    (each) => each.channelId === channelId && (!each.onlyFor || (each.onlyFor === userId && !each.dismissed)),
  );

export function markRead(): void {
  const newest = visible(state.userId, state.channelId).at(-1);
  if (newest) state.read[`${state.userId} ${state.channelId}`] = newest.id;
}

/** How many messages are new to this person here, and how many of those Discord would count on a red badge. */
export function unread(userId: string, channel: Place): { all: number; urgent: number } {
  const read = BigInt(state.read[`${userId} ${channel.id}`] ?? 0);
  const fresh = visible(userId, channel.id).filter(
    ({ id, authorId }) => BigInt(id) > read && authorId !== userId,
  );
  return {
    all: fresh.length,
    urgent: fresh.filter(({ pinged }) => channel.userId || pinged.includes(userId)).length,
  };
}

const enabledButtons = (message: Message): Button[] =>
  flatten(message.components).flatMap((each) =>
    each.type === Kind.button && each.custom_id && !each.disabled ? each : [],
  );
const faceOf = ({ label, emoji }: Button) => `${emoji?.name} ${label}`;
const ownerOf = ({ onlyFor, channelId }: Message) => onlyFor ?? channelWithId(channelId)?.userId;

/** Whether the private screen that the bot wrote last for this person calls for a press. */
export function hasButtonWaiting(userId: string): boolean {
  const writtenAt = ({ editedAt, createdAt }: Message) => editedAt ?? createdAt;
  const latest = [...messages.values()]
    .filter((each) => ownerOf(each) === userId && !each.dismissed && each.components.length > 0)
    .sort((a, b) => writtenAt(a) - writtenAt(b))
    .at(-1);
  const calls = (button: Button) =>
    button.style === PRIMARY ||
    button.style === SUCCESS ||
    litUp.get(latest?.id ?? '')?.includes(faceOf(button));
  return latest !== undefined && enabledButtons(latest).some(calls);
}

function noteLitUp(before: Message, after: Message): void {
  if (!ownerOf(after) || before.flags & Flag.loading) return;
  const greyed = flatten(before.components).flatMap((each) =>
    each.type === Kind.button && each.disabled ? faceOf(each) : [],
  );
  const lit = [...greyed, ...(litUp.get(after.id) ?? [])];
  litUp.set(
    after.id,
    enabledButtons(after)
      .map(faceOf)
      .filter((face) => lit.includes(face)),
  );
}

/** Keeps the player and the channel ones that exist and go together. From one DM it goes to the other's. */
export function settle(): void {
  if (!directory.people.some(({ id }) => id === state.userId)) state.userId = directory.people[0]?.id ?? '';
  const places = channelsOf(state.userId);
  if (places.some(({ id }) => id === state.channelId)) return;
  const wasDm = channelWithId(state.channelId)?.userId !== undefined;
  state.channelId = (places.find(({ userId }) => (userId !== undefined) === wasDm) ?? places[0])?.id ?? '';
}

export function learn(news: News): void {
  if (news.is === 'everything') {
    messages.clear();
    for (const message of news.messages) messages.set(message.id, message);
  }
  if (news.is === 'everything' || news.is === 'directory') {
    directory = news.directory;
    settle();
  } else if (news.is === 'message') {
    const before = messages.get(news.message.id);
    if (before) noteLitUp(before, news.message);
    messages.set(news.message.id, news.message);
  } else if (news.is === 'deleted') {
    messages.delete(news.id);
    litUp.delete(news.id);
  }
}
