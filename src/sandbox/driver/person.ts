import type { Client } from '../client.ts';
import { CannotDo } from '../errors.ts';
import type { Outcome, ResponseType } from '../interactions.ts';
import { type Choice, Flag, fieldsOf, Kind, type Message, type Modal } from '../page/shapes.ts';
import { type OptionValues, personCalled } from '../slash.ts';
import type { User, World } from '../world.ts';
import { type SeenButton, type SeenFile, type SeenMenu, SeenMessage } from './seen.ts';
import type { Truthy, Waiter } from './waiter.ts';

/** A text means exactly that label. */
type Pattern = string | RegExp;
type Ref = { readonly id: string };

/** What the bot answered. After a deferred reply, it is the message as first filled in. */
export interface Answer {
  readonly interactionId: string;
  readonly type: ResponseType;
  /** From the press to the first response. */
  readonly ms: number;
  readonly message: SeenMessage | undefined;
  readonly modal: Modal | undefined;
  readonly text: string;
  readonly ephemeral: boolean;
  readonly buttons: readonly SeenButton[];
  readonly menus: readonly SeenMenu[];
  readonly files: readonly SeenFile[];
}

export interface Stage {
  readonly world: World;
  readonly client: Client;
  readonly waiter: Waiter;
  readonly patienceMs: number;
}

const is = (pattern: Pattern, text: string): boolean =>
  typeof pattern === 'string' ? pattern === text : text.search(pattern) >= 0;
const shown = (pattern: Pattern): string => (typeof pattern === 'string' ? `"${pattern}"` : String(pattern));

/** Someone using Discord, for tests: `await ana.press('Join')`. They look at one channel at a time. */
export class Person {
  readonly id: string;
  readonly name: string;
  readonly #stage: Stage;
  #channelId: string;

  constructor(stage: Stage, { id, name }: User, channelId: string) {
    this.#stage = stage;
    this.id = id;
    this.name = name;
    this.#channelId = channelId;
  }

  get channelId(): string {
    return this.#channelId;
  }

  /** The id of their DM channel with the bot. */
  get dmId(): string {
    return this.#stage.world.dmOf(this.id).id;
  }

  goTo(channel: Ref): this {
    this.#channelId = channel.id;
    return this;
  }

  goToDm(): this {
    return this.goTo({ id: this.dmId });
  }

  /** What they see in this channel, or another, oldest first. */
  messages(channel: Ref = { id: this.#channelId }): SeenMessage[] {
    return this.#stage.world.visibleTo(this.id, channel.id).map((message) => this.#seen(message));
  }

  dms(): SeenMessage[] {
    return this.messages({ id: this.dmId });
  }

  /** Waits for a message here whose text contains this, and gives the newest. */
  sees(text: Pattern): Promise<SeenMessage> {
    const has = (message: SeenMessage) =>
      typeof text === 'string' ? message.text.includes(text) : is(text, message.text);
    return this.#find(`the text ${shown(text)}`, undefined, (message) => has(message) && message);
  }

  say(text: string): SeenMessage {
    return this.#seen(this.#stage.client.say(this.id, this.#channelId, text));
  }

  dismiss(message: Ref): void {
    this.#stage.client.dismiss(this.id, message.id);
  }

  async slash(command: string, options: OptionValues = {}): Promise<Answer> {
    return this.#answer(this.#stage.client.slash(this.id, this.#channelId, command, options));
  }

  async autocomplete(
    command: string,
    option: string,
    typed: string,
    others: OptionValues = {},
  ): Promise<Choice[]> {
    const values = { ...others, [option]: typed };
    const outcome = await this.#stage.client.autocomplete(this.id, this.#channelId, command, values, option);
    return outcome.choices ?? [];
  }

  /** Presses the enabled button of the newest message here that has one, or of the given message as it is now. */
  async press(label: Pattern, within?: Ref): Promise<Answer> {
    const [message, customId] = await this.#find(`an enabled button ${shown(label)}`, within, (message) => {
      const button = message.buttons.find(
        (each) => !each.disabled && each.customId && (is(label, each.label) || is(label, each.text)),
      );
      return button?.customId && ([message, button.customId] as const);
    });
    return this.pressRaw(message, customId);
  }

  /** Picks from a menu: options by label, people as themselves or by name. */
  async choose(
    placeholder: Pattern,
    picks: Pattern | Person | (Pattern | Person)[],
    within?: Ref,
  ): Promise<Answer> {
    const nameOf = (pick: Pattern | Person) => (pick instanceof Person ? pick.name : pick);
    const wanted = [picks].flat();
    const what = `a menu ${shown(placeholder)} with ${wanted.map(nameOf).map(shown).join(', ')}`;
    const [message, menu, values] = await this.#find(what, within, (message) => {
      for (const menu of message.menus) {
        if (menu.disabled || !is(placeholder, menu.placeholder)) continue;
        const values = wanted.flatMap((pick) =>
          menu.of === 'people' && pick instanceof Person
            ? pick.id
            : this.#valueOf(nameOf(pick), menu.of === 'people' ? undefined : menu.options),
        );
        if (values.length === wanted.length) return [message, menu, values] as const;
      }
    });
    return this.pressRaw(message, menu.customId, values);
  }

  /** Sends any custom id from the message as it was seen: a stale or forged press. */
  async pressRaw(message: SeenMessage, customId: string, values?: readonly string[]): Promise<Answer> {
    const current = this.#stage.world.messages.get(message.id) ?? message.raw;
    return this.#answer(this.#stage.client.press(this.id, current, customId, values));
  }

  /** Submits the open modal. Fields go by label or custom id; those left out keep what they hold. */
  async fill(values: Readonly<Record<string, string | readonly string[]>>): Promise<Answer> {
    const { client } = this.#stage;
    const modal = client.modalOf(this.id);
    if (!modal) throw new CannotDo(`${this.name} has no form open.`);
    const fields = fieldsOf(modal);
    for (const key of Object.keys(values)) {
      if (fields.some(({ label, input }) => key === label || key === input.custom_id)) continue;
      throw new CannotDo(
        `The form has no field "${key}", only ${fields.map(({ label }) => label).join(', ')}.`,
      );
    }
    const answers = fields.map(({ label, input }) => {
      const given = values[label] ?? values[input.custom_id];
      if (input.type === Kind.textInput)
        return [input.custom_id, String(given ?? input.value ?? '')] as const;
      const preset = (input.options ?? []).filter((option) => option.default).map((option) => option.label);
      return [
        input.custom_id,
        [given ?? preset].flat().flatMap((pick) => this.#valueOf(pick, input.options)),
      ] as const;
    });
    return this.#answer(client.submit(this.id, Object.fromEntries(answers)));
  }

  #valueOf(pick: Pattern, options: readonly { label: string; value: string }[] | undefined): string | [] {
    if (options) return options.find(({ label }) => is(pick, label))?.value ?? [];
    const { world } = this.#stage;
    const channel = world.channels.get(this.#channelId);
    return (channel && personCalled(world, channel, String(pick))?.id) ?? [];
  }

  #seen(message: Message): SeenMessage {
    return new SeenMessage(this.#stage.world, message);
  }

  #find<T>(what: string, within: Ref | undefined, look: (message: SeenMessage) => T): Promise<Truthy<T>> {
    const { world, waiter, patienceMs } = this.#stage;
    const channelId = (within && world.messages.get(within.id)?.channelId) ?? this.#channelId;
    const candidates = () =>
      world.visibleTo(this.id, channelId).filter(({ id }) => !within || id === within.id);
    const newestFirst = () => {
      for (const message of candidates().reverse()) {
        const found = look(this.#seen(message));
        if (found) return found;
      }
    };
    const screen = () =>
      candidates()
        .slice(-4)
        .map((message) => this.#seen(message))
        .join('\n') || '(nothing)';
    const place = world.channels.get(channelId);
    return waiter.until(newestFirst, {
      timeoutMs: patienceMs,
      channelId,
      what: () =>
        `${what}. In ${place?.userId ? 'their DMs' : `#${place?.name}`}, ${this.name} sees:\n${screen()}`,
    }) as Promise<Truthy<T>>;
  }

  #filledIn({ id, channelId }: Message): Promise<Message> {
    const { world, waiter, patienceMs } = this.#stage;
    const filled = () => {
      const message = world.messages.get(id);
      return message && !(message.flags & Flag.loading) && message;
    };
    const what = () => `the bot to fill in its deferred reply to ${this.name}.`;
    return waiter.until(filled, { timeoutMs: 3 * patienceMs, channelId, what });
  }

  async #answer(pending: Promise<Outcome>): Promise<Answer> {
    const { interactionId, type, ms, modal, message: first } = await pending;
    const message = first && this.#seen(type === 'deferReply' ? await this.#filledIn(first) : first);
    return {
      interactionId,
      type,
      ms,
      modal,
      message,
      text: message?.text ?? '',
      ephemeral: message?.ephemeral ?? false,
      buttons: message?.buttons ?? [],
      menus: message?.menus ?? [],
      files: message?.files ?? [],
    };
  }
}
