import { embedTexts, textsOf } from '../limits/messages.ts';
import {
  type Component,
  type Emoji,
  Flag,
  flatten,
  isMenu,
  Kind,
  type Message,
  mediaOf,
} from '../page/shapes.ts';
import type { World } from '../world.ts';

export interface SeenButton {
  readonly label: string;
  /** The character, or ":name:" for an application emoji. */
  readonly emoji: string;
  /** "emoji label". */
  readonly text: string;
  readonly style: string;
  readonly customId: string | undefined;
  readonly url: string | undefined;
  readonly disabled: boolean;
}

export interface SeenMenu {
  readonly placeholder: string;
  readonly customId: string;
  readonly disabled: boolean;
  readonly of: 'options' | 'people';
  readonly options: readonly { label: string; value: string; description: string; selected: boolean }[];
}

export interface SeenFile {
  readonly name: string;
  readonly contentType: string;
  readonly alt: string | undefined;
  readonly bytes: Buffer;
}

const STYLES = ['primary', 'secondary', 'success', 'danger', 'link'];

const emojiText = (emoji: Emoji | null | undefined): string =>
  emoji?.id ? `:${emoji.name}:` : (emoji?.name ?? '');

/** A message as it was at one moment, flattened for assertions. `now()` gives it as it is. */
export class SeenMessage {
  readonly #world: World;
  readonly #all: Component[];
  /** The message with its tree of components. */
  readonly raw: Message;
  readonly id: string;
  readonly channelId: string;
  readonly author: string;
  /** All its text, one part a line, with markdown and mentions as the bot wrote them. */
  readonly text: string;
  readonly ephemeral: boolean;
  readonly silent: boolean;
  readonly v2: boolean;
  /** A deferred reply that is not yet filled in. */
  readonly thinking: boolean;
  /** The names of those who were mentioned when it was sent, as far as `allowed_mentions` let it. */
  readonly pinged: readonly string[];
  readonly edits: number;

  constructor(world: World, message: Message) {
    const nameOf = (id: string) => world.user(id)?.name ?? id;
    this.#world = world;
    this.#all = flatten(message.components);
    this.raw = message;
    this.id = message.id;
    this.channelId = message.channelId;
    this.author = nameOf(message.authorId);
    this.text = [...textsOf(message), ...embedTexts(message.embeds)].join('\n');
    this.ephemeral = message.onlyFor !== undefined;
    this.silent = (message.flags & Flag.silent) !== 0;
    this.v2 = (message.flags & Flag.v2) !== 0;
    this.thinking = (message.flags & Flag.loading) !== 0;
    this.pinged = message.pinged.map(nameOf);
    this.edits = message.edits;
  }

  get buttons(): SeenButton[] {
    return this.#all.flatMap((each) => {
      if (each.type !== Kind.button) return [];
      const [label, emoji] = [each.label ?? '', emojiText(each.emoji)];
      return {
        label,
        emoji,
        text: `${emoji} ${label}`.trim(),
        style: STYLES[each.style - 1] ?? '',
        customId: each.custom_id ?? undefined,
        url: each.url ?? undefined,
        disabled: each.disabled ?? false,
      };
    });
  }

  get menus(): SeenMenu[] {
    return this.#all.filter(isMenu).map((menu) => ({
      placeholder: menu.placeholder ?? '',
      customId: menu.custom_id,
      disabled: menu.disabled ?? false,
      of: menu.type === Kind.userMenu ? 'people' : 'options',
      options: (menu.options ?? []).map((option) => ({
        label: option.label,
        value: option.value,
        description: option.description ?? '',
        selected: option.default ?? false,
      })),
    }));
  }

  /** The bytes of a file that a later edit dropped are gone. */
  get files(): SeenFile[] {
    const pictures = this.#all.flatMap(mediaOf);
    return this.raw.attachments.map(({ id, name, contentType, description }) => ({
      name,
      contentType,
      alt: pictures.find(({ media }) => media.url.endsWith(`/${name}`))?.description ?? description,
      bytes: Buffer.from(this.#world.files.get(id) ?? '', 'base64'),
    }));
  }

  /** The same message as it is now; undefined once deleted. */
  now(): SeenMessage | undefined {
    const message = this.#world.messages.get(this.id);
    return message && new SeenMessage(this.#world, message);
  }

  toString(): string {
    const controls = [
      ...this.buttons.map(({ text, disabled }) => (disabled ? `(${text})` : `[${text}]`)),
      ...this.menus.map(
        ({ placeholder, options }) => `<${placeholder}: ${options.map(({ label }) => label).join(' | ')}>`,
      ),
    ];
    const heading = `--- ${this.author}${this.ephemeral ? ', ephemeral' : ''}${this.thinking ? ', thinking' : ''}`;
    return [heading, this.text, controls.join(' ')].filter(Boolean).join('\n');
  }
}
