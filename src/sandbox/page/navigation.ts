/** The row of players and the list of channels. */
import { el } from './dom.ts';
import { avatar } from './message.ts';
import type { Named, Place } from './protocol.ts';
import { channelsOf, directory, hasButtonWaiting, state, unread } from './state.ts';

const badge = (count: number) => count > 0 && el('span', { class: 'badge' }, String(count));

export const titleOf = ({ name, serverId }: Place): string => `${serverId ? '#' : '@'}${name}`;

function player(person: Named, index: number): Node {
  const urgent = channelsOf(person.id).reduce((sum, channel) => sum + unread(person.id, channel).urgent, 0);
  const waiting = hasButtonWaiting(person.id);
  const notes = [
    urgent > 0 && `${urgent} unread`,
    waiting && 'a button is waiting',
    index < 9 && `Alt+${index + 1}`,
  ];
  return el(
    'button',
    {
      type: 'button',
      class: waiting ? 'player waiting' : 'player',
      'aria-label': `Play as ${person.name}`,
      'aria-pressed': String(person.id === state.userId),
      title: notes.filter(Boolean).join(', '),
      'data-player': person.id,
    },
    avatar(person),
    el('span', { class: 'name' }, person.name),
    badge(urgent),
  );
}

export const drawPlayers = (): Node[] => [el('small', {}, 'Play as'), ...directory.people.map(player)];

function channel(place: Place): Node {
  const { all, urgent } = unread(state.userId, place);
  return el(
    'button',
    {
      type: 'button',
      class: ['channel', all > 0 && 'unread', place.parentId && 'thread'].filter(Boolean).join(' '),
      'aria-label': place.userId ? 'Direct messages' : titleOf(place),
      'aria-current': place.id === state.channelId && 'page',
      'data-jump': place.id,
    },
    place.userId
      ? avatar(directory.bot)
      : el('span', { class: 'hash' }, place.parentId ? '└' : titleOf(place).charAt(0)),
    el('span', { class: 'name' }, place.name),
    badge(urgent),
  );
}

export function drawChannels(): Node[] {
  const places = channelsOf(state.userId);
  const group = (title: string, tops: Place[]) =>
    tops.length === 0
      ? []
      : [
          el('h2', {}, title),
          ...tops
            .flatMap((top) => [top, ...places.filter(({ parentId }) => parentId === top.id)])
            .map(channel),
        ];
  return [
    ...directory.servers.flatMap(({ id, name }) =>
      group(
        name,
        places.filter(({ serverId, parentId }) => serverId === id && !parentId),
      ),
    ),
    ...group(
      'Direct messages',
      places.filter(({ serverId }) => !serverId),
    ),
  ];
}
