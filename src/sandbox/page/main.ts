import { complain, startComposer } from './composer.ts';
import { ask, connect } from './connection.ts';
import { el, onClick, part, show } from './dom.ts';
import { defaultsOf, pickFrom } from './menu.ts';
import { drawMessage, type Passing } from './message.ts';
import { openModal } from './modal.ts';
import { drawChannels, drawPlayers, titleOf } from './navigation.ts';
import type { Place } from './protocol.ts';
import { flatten, isMenu } from './shapes.ts';
import {
  channelsOf,
  channelWithId,
  directory,
  learn,
  markRead,
  messages,
  save,
  settle,
  state,
  userWithId,
  visible,
} from './state.ts';

const SHOWN_MESSAGES = 200;
/** Relative times ("2 minutes ago") are redrawn this often. */
const TICK_MS = 15_000;

const scroller = part('scroller', HTMLElement);
const log = part('messages', HTMLElement);
const drawer = part('drawer', HTMLElement);
const offline = part('offline', HTMLElement);

/** By "person message". */
const passing = new Map<string, Passing>();
let following = true;

const welcome = (place: Place): Node =>
  el(
    'div',
    { id: 'welcome' },
    el('h2', {}, place.userId ? place.name : `Welcome to ${titleOf(place)}`),
    el(
      'small',
      {},
      place.userId ? 'Your direct messages with the bot.' : 'Type / to see what the bot can do.',
    ),
  );

function follow(): void {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

function draw(): void {
  const place = channelWithId(state.channelId);
  if (!place) return;
  markRead();
  save();
  show(part('players', HTMLElement), drawPlayers());
  show(part('channels', HTMLElement), drawChannels());
  show(part('title', HTMLElement), [new Text(titleOf(place))]);
  drawer.classList.toggle('dot', document.querySelector('#channels .badge') !== null);
  part('line', HTMLInputElement).placeholder =
    `Message ${titleOf(place)} as ${userWithId(state.userId)?.name}`;
  const shown = visible(state.userId, place.id).slice(-SHOWN_MESSAGES);
  show(log, [
    welcome(place),
    ...shown.map((each) => drawMessage(each, passing.get(`${state.userId} ${each.id}`))),
  ]);
  follow();
}

function go(to: { userId?: string; channelId?: string }): void {
  Object.assign(state, to);
  settle();
  following = true;
  drawer.setAttribute('aria-expanded', 'false');
  complain(undefined);
  draw();
}

async function press(messageId: string, customId: string, values?: string[]): Promise<void> {
  const { userId } = state;
  const key = `${userId} ${messageId}`;
  const before = visible(userId, state.channelId).at(-1)?.id;
  passing.set(key, { busy: customId });
  draw();
  const { error, modal } = await ask({ do: 'press', messageId, customId, values });
  if (error) passing.set(key, { error });
  else passing.delete(key);
  // A reply to a press far up the channel would otherwise arrive out of sight.
  if (visible(userId, state.channelId).at(-1)?.id !== before) following = true;
  draw();
  if (modal) openModal(modal, userId);
}

const messageIdOf = (element: HTMLElement) =>
  element.closest('[data-message]')?.getAttribute('data-message') ?? '';

onClick('press', (customId, button) => press(messageIdOf(button), customId));
onClick('dismiss', (messageId) => ask({ do: 'dismiss', messageId }));
onClick('player', (userId) => go({ userId }));
onClick(
  'menu',
  async (customId, button) => {
    const messageId = messageIdOf(button);
    const menu = flatten(messages.get(messageId)?.components ?? [])
      .filter(isMenu)
      .find((each) => each.custom_id === customId);
    const values = menu && (await pickFrom(menu, button, defaultsOf(menu)));
    if (values) await press(messageId, customId, values);
  },
  log,
);
onClick('jump', (address) => {
  const [channelId, messageId] = address.split('/');
  if (!channelsOf(state.userId).some(({ id }) => id === channelId))
    return complain('You cannot see that channel.');
  go({ channelId });
  const target = document.getElementById(`message-${messageId}`);
  if (!target) return;
  following = false;
  target.scrollIntoView({ block: 'nearest' });
  target.animate({ background: ['#5865f255', 'transparent'] }, 1500);
});

document.addEventListener('keydown', (event) => {
  const person = event.altKey && directory.people[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  if (!person || document.querySelector('dialog')) return;
  event.preventDefault();
  go({ userId: person.id });
});

drawer.addEventListener('click', () => {
  drawer.setAttribute('aria-expanded', String(drawer.getAttribute('aria-expanded') !== 'true'));
});

function applyTheme(): void {
  document.documentElement.style.colorScheme = state.theme ?? '';
}
part('theme', HTMLElement).addEventListener('click', () => {
  const dark = state.theme ? state.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  state.theme = dark ? 'light' : 'dark';
  save();
  applyTheme();
});

// Only scrolling up stops following: a picture that loads late also leaves the view short of the end.
let lastTop = 0;
scroller.addEventListener('scroll', () => {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  following = scrollHeight - scrollTop - clientHeight < 8 || (following && scrollTop >= lastTop);
  lastTop = scrollTop;
});
const resizes = new ResizeObserver(follow);
resizes.observe(log);
resizes.observe(scroller);

applyTheme();
startComposer(() => {
  following = true;
});
setInterval(draw, TICK_MS);
connect(
  (news) => {
    offline.hidden = true;
    learn(news);
    draw();
  },
  () => {
    offline.hidden = false;
  },
);
