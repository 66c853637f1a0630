import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { InteractionContext, Services } from './context.ts';

export type CommandContext = InteractionContext<ChatInputCommandInteraction>;

export type SuggestContext = Services & Pick<CommandContext, 'style'>;

export interface Suggestion {
  readonly name: string;
  readonly value: string | number;
}

/** A slash command. `execute` refuses by throwing a `Refusal`, which its caller gets in private. */
export interface Command {
  readonly data: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  execute(context: CommandContext): Promise<unknown>;
  /** Only the first 25 are shown. */
  suggest?(
    interaction: AutocompleteInteraction,
    services: SuggestContext,
  ): Promise<readonly Suggestion[]> | readonly Suggestion[];
}
