import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Call, Services } from './services.ts';

export type CommandCall = Call<ChatInputCommandInteraction>;

export interface Suggestion {
  readonly name: string;
  readonly value: string | number;
}

/** A slash command. `execute` refuses by throwing a `Refusal`, which its caller gets in private. */
export interface Command {
  readonly data: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  execute(call: CommandCall): Promise<unknown>;
  /** Only the first 25 are shown. */
  suggest?(
    interaction: AutocompleteInteraction,
    services: Services,
  ): Promise<readonly Suggestion[]> | readonly Suggestion[];
}
