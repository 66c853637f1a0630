import {
  type AutocompleteInteraction,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  HTTPError,
  type Interaction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Observation } from '../monitor.ts';
import { isStorageFailure } from '../store/database/index.ts';
import { Unreadable } from '../tables/format.ts';
import { Refusal, refuse } from '../tables/refusal.ts';
import { codeOf, isMalformed } from './api.ts';
import type { Command } from './command.ts';
import { onPress } from './presses.ts';
import { Reply } from './reply.ts';
import { MENU_LENGTH, remark } from './screens/parts.ts';
import { refusalText } from './screens/refusal.ts';
import { clip } from './screens/text.ts';
import type { Services } from './services.ts';
import { throttle } from './throttle.ts';

function apologyFor(error: unknown): string {
  if (error instanceof Refusal) return refusalText(error);
  if (isStorageFailure(error)) return 'That was not saved: the database is full or busy. Please try again.';
  if (error instanceof Unreadable)
    return 'This table’s saved game cannot be read. Tell the bot’s host; /play opens a new table here.';
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    return 'Discord did not take my answer. Use /hand to see how things stand.';
  }
  return 'Something went wrong on my side. Use /hand to see how things stand.';
}

/** Takes every interaction, and sees that each one gets an answer. */
export class Reception {
  readonly #services: Services;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #observe: (event: Observation) => void;
  readonly #isAllowed: (userId: string) => boolean;
  readonly #underWay = new Set<Promise<void>>();
  /** Discord may send an event more than once. */
  readonly #received = new LRUCache<string, true>({ max: 2000 });
  #isClosing = false;

  constructor(services: Services, commands: readonly Command[], observe: (event: Observation) => void) {
    this.#services = services;
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#observe = observe;
    this.#isAllowed = throttle(services.tables.setup.limits.pressesPerMinute);
  }

  receive(interaction: Interaction): void {
    if (this.#received.has(interaction.id)) return;
    this.#received.set(interaction.id, true);
    const work = (interaction.isAutocomplete() ? this.#suggest(interaction) : this.#answer(interaction))
      .catch((err: unknown) => this.#services.log.warn({ err }, 'An interaction could not be answered'))
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Finishes what is under way, and asks anyone who presses meanwhile to press again. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all(this.#underWay);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const found = await this.#commands.get(interaction.commandName)?.suggest?.(interaction, this.#services);
    await interaction.respond(
      (found ?? []).slice(0, MENU_LENGTH).map(({ name, value }) => ({ name: clip(name, 100), value })),
    );
  }

  async #answer(interaction: Exclude<Interaction, AutocompleteInteraction>): Promise<void> {
    const began = performance.now();
    const { log, emoji, tables } = this.#services;
    const reply = new Reply(interaction, interaction.client.rest);
    try {
      if (this.#isClosing) refuse('I am restarting, and nothing was changed. Please try again in a moment.');
      if (!this.#isAllowed(interaction.user.id)) {
        refuse(
          `That is more than ${tables.setup.limits.pressesPerMinute} presses in a minute. Please wait a little.`,
        );
      }
      if (interaction.isMessageComponent()) await onPress({ ...this.#services, interaction, reply });
      else if (interaction.isChatInputCommand()) {
        const command =
          this.#commands.get(interaction.commandName) ?? refuse('I no longer have that command.');
        await command.execute({ ...this.#services, interaction, reply });
      } else refuse('I do not know what to do with that.');
    } catch (err) {
      reply.outcome = err instanceof Refusal ? 'refused' : 'failed';
      if (reply.outcome === 'failed') log.error({ err }, 'An interaction failed');
      if (isMalformed(err)) emoji.distrust();
      if (codeOf(err) !== Codes.UnknownInteraction) await reply.privately(remark(`⚠️ ${apologyFor(err)}`));
    } finally {
      reply.finish();
      this.#observe({ type: 'press', ms: performance.now() - began, outcome: reply.outcome });
    }
  }
}
