import { rowOf } from '../faults.ts';
import { shardOf } from '../gateway.ts';
import type { Permission } from '../permissions.ts';
import { type Channel, ChannelType, type Server } from '../world.ts';
import { Person, type Stage } from './person.ts';

type Ref = { readonly id: string };

const HOME = { id: '1000000000000000100' };
const fixed = (offset: number) => String(BigInt(HOME.id) + BigInt(offset));
const GENERAL_ID = fixed(1);
const CHARACTERS = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay'];

/** The sandbox's people and places: the default ones, and ways to add more. */
export function cast(stage: Stage, shards: number) {
  const { world } = stage;
  const people = new Map<string, Person>();

  function putChannel(id: string, name: string, serverId: string, parentId?: string): Channel {
    const type = parentId ? ChannelType.thread : ChannelType.text;
    return world.putChannel({ id, type, name, serverId, parentId, denied: [] });
  }

  // Fixed ids, so that a database of the bot's still fits a sandbox that started afresh.
  if (world.servers.size === 0) {
    for (const [index, name] of CHARACTERS.entries()) {
      const id = fixed(100 + index);
      world.users.set(id, { id, name, permissions: index === 0 ? ['ManageChannels'] : [] });
    }
    putChannel(GENERAL_ID, 'general', HOME.id);
    putChannel(fixed(2), 'crew', HOME.id);
    putChannel(fixed(3), 'side-table', HOME.id, fixed(2));
    const memberIds = world.users.all().map(({ id }) => id);
    for (const [index, userId] of memberIds.entries()) world.dmOf(userId, fixed(200 + index));
    world.putServer({ ...HOME, name: 'Sandbox', memberIds, bot: 'present' });
  }

  function channel(name: string, server: Ref = HOME): Channel {
    const found = world.channels.all().find((each) => each.name === name && each.serverId === server.id);
    if (!found) throw new Error(`The sandbox has no channel #${name}.`);
    return found;
  }

  function person(name: string): Person {
    const user = world.users.all().find((each) => each.name === name);
    if (!user) throw new Error(`The sandbox has nobody called ${name}.`);
    const known = people.get(user.id) ?? new Person(stage, user, GENERAL_ID);
    people.set(user.id, known);
    return known;
  }

  /** A new member of the default server, or of another. They start in the default server's #general. */
  function addPerson(
    name: string,
    options: { server?: Ref; permissions?: readonly Permission[] } = {},
  ): Person {
    const id = world.newId();
    const user = world.users.set(id, { id, name, permissions: options.permissions ?? [] });
    const server = rowOf(world.servers, options.server ?? HOME);
    world.servers.set(server.id, { ...server, memberIds: [...server.memberIds, id] });
    world.emit('directory');
    const added = new Person(stage, user, GENERAL_ID);
    people.set(id, added);
    return added;
  }

  /** A server that the bot has just joined, with a #general. Its members default to the default server's. */
  function addServer(name: string, options: { members?: readonly Ref[]; shard?: number } = {}) {
    const { members, shard } = options;
    if (shard !== undefined && !(Number.isInteger(shard) && shard >= 0 && shard < shards)) {
      throw new Error(`There is no shard ${shard} among ${shards}.`);
    }
    let id = world.newId();
    while (shard !== undefined && shardOf(id, shards) !== shard) id = String(BigInt(id) + (1n << 22n));
    world.reserve(id);
    const general = putChannel(world.newId(), 'general', id);
    const memberIds = members?.map((member) => member.id) ?? rowOf(world.servers, HOME).memberIds;
    return { ...world.putServer({ id, name, memberIds, bot: 'present' }), general };
  }

  /** A text channel, or a thread if it has a parent. */
  function addChannel(name: string, { server = HOME, parent }: { server?: Ref; parent?: Ref } = {}): Channel {
    const serverId = (parent && rowOf(world.channels, parent).serverId) ?? server.id;
    return putChannel(world.newId(), name, serverId, parent?.id);
  }

  const server: Server = rowOf(world.servers, HOME);
  return { server, channel, person, addPerson, addServer, addChannel };
}
