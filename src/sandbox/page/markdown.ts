/** Discord's markdown, as DOM nodes. */
import { type Child, el } from './dom.ts';
import type { Emoji } from './shapes.ts';
import { channelWithId, userWithId } from './state.ts';

const DISCORD_LINK = /^https:\/\/(?:\w+\.)?discord\.com\/channels\/(?:\d+|@me)\/(\d+(?:\/\d+)?)/;

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function time(seconds: number, style = 'f'): Child {
  const date = new Date(seconds * 1000);
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  const text =
    style === 'R'
      ? new Intl.RelativeTimeFormat().format(Math.round(ahead / length), unit)
      : date.toLocaleString(undefined, TIME_STYLES[style]);
  return el('time', { class: 'stamp', datetime: date.toISOString() }, text);
}

export const emojiNode = ({ id, name }: Emoji): Node =>
  id
    ? el('img', { class: 'emoji', src: `/files/${id}`, alt: `:${name}:`, draggable: 'false' })
    : el('span', { class: 'emoji' }, name);

/** A link to a channel or message of Discord's jumps there within the page. */
export function linkTo(url: string): Record<string, string> {
  const jump = DISCORD_LINK.exec(url)?.[1];
  return jump ? { href: `#${jump}`, 'data-jump': jump } : { href: url, target: '_blank', rel: 'noreferrer' };
}

const channelMention = (id: string, jump = id) =>
  el(
    'a',
    { class: 'mention', href: `#${jump}`, 'data-jump': jump },
    `#${channelWithId(id)?.name ?? 'unknown'}`,
  );

function bareLink(url: string): Child {
  const jump = DISCORD_LINK.exec(url)?.[1];
  return jump ? channelMention(jump.split('/')[0] ?? '', jump) : el('a', linkTo(url), url);
}

const wrap = (tag: 'strong' | 'em' | 'u' | 's') => (inner: string) => el(tag, {}, ...inline(inner));
const mention = (text: string) => el('span', { class: 'mention' }, text);

const RULES: [RegExp, (first: string, second?: string) => Child][] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/``(.+?)``(?!`)/sy, (code) => el('code', {}, code)],
  [/`([^`]+)`/y, (code) => el('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap('em')],
  [/(?<![\p{L}\p{N}])_((?:__|\\.|[^\\_])+?)_(?![\p{L}\p{N}])/suy, wrap('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap('s')],
  [/\|\|(.+?)\|\|/sy, (inner) => el('span', { class: 'spoiler', tabindex: 0 }, ...inline(inner))],
  [/<@!?(\d+)>/y, (id) => mention(`@${userWithId(id)?.name ?? 'unknown-user'}`)],
  [/<#(\d+)>/y, (id) => channelMention(id)],
  [/<(\/[^:<>\n]+):\d+>/y, mention],
  [/(@everyone|@here)/y, mention],
  [/<a?:(\w+):(\d+)>/y, (name, id) => emojiNode({ id, name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style) => time(Number(seconds), style)],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (text, url = '') => el('a', linkTo(url), ...inline(text)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, bareLink],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, bareLink],
];

function inline(text: string): Child[] {
  const nodes: Child[] = [];
  for (let at = 0; at < text.length; ) {
    let [length, node]: [number, Child] = [1, text.charAt(at)];
    for (const [pattern, build] of /[\\`*_~|<@[h]/.test(node) ? RULES : []) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      [length, node] = [match[0].length, build(match[1] ?? '', match[2])];
      break;
    }
    if (typeof node === 'string' && typeof nodes.at(-1) === 'string') nodes.push(`${nodes.pop()}${node}`);
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

function list(lines: string): Child {
  const first = /^ *(\d+)/.exec(lines)?.[1];
  const items = lines.split('\n').map((line) => {
    const nested = line.startsWith('  ') && 'nested';
    return el('li', { class: nested }, ...inline(line.replace(/^ *\S+ +/, '')));
  });
  return first ? el('ol', { start: first }, ...items) : el('ul', {}, ...items);
}

const quote = (inner: string) => el('blockquote', {}, ...markdown(inner, true));

const BLOCKS: [RegExp, (text: string) => Child][] = [
  [/^```(?:\w*\n)?(.+?)\n?```\n?/s, (code) => el('pre', {}, code)],
  [/^### +(.+)\n?/, (text) => el('h4', {}, ...inline(text))],
  [/^## +(.+)\n?/, (text) => el('h3', {}, ...inline(text))],
  [/^# +(.+)\n?/, (text) => el('h2', {}, ...inline(text))],
  [/^-# +(.+)\n?/, (text) => el('small', {}, ...inline(text))],
  [/^((?: *[-*] +.+(?:\n|$))+)/, (lines) => list(lines.trimEnd())],
  [/^((?: *\d+\. +.+(?:\n|$))+)/, (lines) => list(lines.trimEnd())],
];
const QUOTES: typeof BLOCKS = [
  [/^>>> (.+)/s, quote],
  [/^((?:> .*(?:\n|$))+)/, (lines) => quote(lines.replace(/^> /gm, '').trimEnd())],
];

export function markdown(text: string, quoted = false): Child[] {
  const rules = quoted ? BLOCKS : [...QUOTES, ...BLOCKS];
  const nodes: Child[] = [];
  let paragraph = '';
  const endParagraph = () => {
    if (paragraph) nodes.push(el('p', {}, ...inline(paragraph)));
    paragraph = '';
  };
  for (let rest = text.trim(); rest; ) {
    const [pattern = /^.*\n?/, build] = rules.find(([pattern]) => pattern.test(rest)) ?? [];
    const [whole = '', inner = ''] = pattern.exec(rest) ?? [];
    // `.` stops at every line ending, and not all of them are "\n".
    const taken = whole || rest.charAt(0);
    if (build) {
      endParagraph();
      nodes.push(build(inner));
    } else paragraph += taken;
    rest = rest.slice(taken.length);
  }
  endParagraph();
  return nodes;
}
