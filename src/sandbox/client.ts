import { CannotDo } from './errors.ts';
import { type Act, type Interactions, InteractionType, type Outcome } from './interactions.ts';
import { blankMessage } from './limits/messages.ts';
import {
  type Component,
  fieldsOf,
  flatten,
  isMenu,
  Kind,
  type Menu,
  type Message,
  type Modal,
  type TextInput,
} from './page/shapes.ts';
import { type OptionValues, resolved, slashData } from './slash.ts';
import { BOT, type Channel, type User, type World } from './world.ts';

/** A modal's answers by custom id: text, or a menu's values. */
export type Answers = Readonly<Record<string, string | readonly string[]>>;

function checkAnswer(label: string, input: TextInput | Menu, answer: Answers[string] = ''): void {
  const { length } = answer;
  const [min, max] =
    input.type === Kind.textInput
      ? [input.min_length ?? 1, input.max_length ?? 4000]
      : [input.min_values ?? 1, input.max_values ?? 1];
  if (length === 0 && input.required !== false) throw new CannotDo(`"${label}" is required.`);
  if (length > 0 && (length < min || length > max))
    throw new CannotDo(`"${label}" takes from ${min} to ${max}.`);
}

function submitted(component: Component, answers: Answers): object {
  const { type, id } = component;
  if (component.type === Kind.label) return { type, id, component: submitted(component.component, answers) };
  if (component.type === Kind.row) {
    return { type, id, components: component.components.map((each) => submitted(each, answers)) };
  }
  if (component.type !== Kind.textInput && !isMenu(component)) return { type, id };
  const { custom_id } = component;
  const answer = answers[custom_id];
  return { type, id, custom_id, ...(isMenu(component) ? { values: answer ?? [] } : { value: answer ?? '' }) };
}

/** What Discord's app lets people do. The test driver and the page both act through it. */
export class Client {
  readonly #world: World;
  readonly #interactions: Interactions;
  readonly #modals = new Map<string, { modal: Modal; opener: Act }>();

  constructor(world: World, interactions: Interactions) {
    this.#world = world;
    this.#interactions = interactions;
  }

  say(userId: string, channelId: string, content: string): Message {
    const { channel } = this.#enter(userId, channelId);
    if (!content.trim() || content.length > 2000) throw new CannotDo('A message has 1 to 2,000 characters.');
    if (content.includes(`<@${BOT.id}>`)) this.#world.addToThread(channel, BOT.id);
    return this.#world.putMessage(blankMessage(this.#world, channel.id, { authorId: userId, content }));
  }

  slash(userId: string, channelId: string, command: string, values: OptionValues): Promise<Outcome> {
    const where = this.#enter(userId, channelId);
    const data = slashData(this.#world, where, command, values);
    const what = `${where.user.name} ran /${command}`;
    return this.#start({ type: InteractionType.command, ...where, data, command, what });
  }

  autocomplete(userId: string, channelId: string, command: string, values: OptionValues, focused: string) {
    const where = this.#enter(userId, channelId);
    const data = slashData(this.#world, where, command, values, focused);
    const what = `${where.user.name} typed in "${focused}" of /${command}`;
    return this.#start({ type: InteractionType.autocomplete, ...where, data, what });
  }

  /** Any custom id goes through, as it does from a screen that is out of date or a client that was tampered with. */
  press(userId: string, message: Message, customId: string, values?: readonly string[]): Promise<Outcome> {
    const where = this.#enter(userId, message.channelId);
    if (message.onlyFor && message.onlyFor !== userId)
      throw new CannotDo('That message is for someone else.');
    const pressed = flatten(message.components).find(
      (each) => 'custom_id' in each && each.custom_id === customId,
    );
    const type = pressed?.type ?? (values ? Kind.stringMenu : Kind.button);
    const data = {
      id: pressed?.id,
      custom_id: customId,
      component_type: type,
      values,
      resolved: type === Kind.userMenu ? resolved(this.#world, where.channel, values ?? []) : undefined,
    };
    const what = `${where.user.name} pressed "${(pressed && 'label' in pressed && pressed.label) || customId}"`;
    return this.#start({ type: InteractionType.component, ...where, data, message, what });
  }

  modalOf(userId: string): Modal | undefined {
    return this.#modals.get(userId)?.modal;
  }

  submit(userId: string, answers: Answers): Promise<Outcome> {
    const open = this.#modals.get(userId);
    if (!open) throw new CannotDo('No form is open.');
    const { modal, opener } = open;
    const where = this.#enter(userId, opener.channel.id);
    const fields = fieldsOf(modal);
    for (const { label, input } of fields) checkAnswer(label, input, answers[input.custom_id]);
    const people = fields.flatMap(
      ({ input }) => (input.type === Kind.userMenu && answers[input.custom_id]) || [],
    );
    const data = {
      custom_id: modal.custom_id,
      components: modal.components.map((each) => submitted(each, answers)),
      resolved: resolved(this.#world, where.channel, people),
    };
    const what = `${where.user.name} submitted "${modal.title}"`;
    this.#modals.delete(userId);
    return this.#start({ type: InteractionType.modal, ...where, data, message: opener.message, what });
  }

  dismiss(userId: string, messageId: string): void {
    const message = this.#world.messages.get(messageId);
    if (message?.onlyFor !== userId) throw new CannotDo('Only your own ephemeral messages can be dismissed.');
    this.#world.dismiss(message);
  }

  async #start(act: Act): Promise<Outcome> {
    const outcome = await this.#interactions.start(act);
    if (outcome.modal) this.#modals.set(act.user.id, { modal: outcome.modal, opener: act });
    return outcome;
  }

  /** Doing anything in an archived thread opens it again, unless it is locked. */
  #enter(userId: string, channelId: string): { user: User; channel: Channel } {
    const world = this.#world;
    const user = world.users.get(userId);
    const channel = world.channels.get(channelId);
    if (!user || !channel) throw new CannotDo('That channel no longer exists.');
    if (!world.peopleIn(channel).includes(userId)) throw new CannotDo(`${user.name} is not in that channel.`);
    if (channel.locked) throw new CannotDo('This thread is locked.');
    return { user, channel: channel.archived ? world.putChannel({ ...channel, archived: false }) : channel };
  }
}
