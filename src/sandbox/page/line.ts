import type { CommandOption, Runnable } from './shapes.ts';

export interface Line {
  readonly command: Runnable;
  readonly values: Record<string, string>;
  /** Text after the command's name that belongs to no option. */
  readonly loose: string;
  /** The last option named, and where in the line its value starts. */
  readonly last?: { readonly option: CommandOption; readonly at: number };
}

/** Reads "/logbook show crew:Night owls mission:3". A value runs up to the next option's name. */
export function parseLine(text: string, commands: readonly Runnable[]): Line | undefined {
  const command = commands.find(({ name }) => `${text} `.toLowerCase().startsWith(`/${name} `));
  if (!command) return undefined;
  const marks = [...text.matchAll(/ ([^\s:]+):/g)].flatMap((match) => {
    const option = command.options.find(({ name }) => name === match[1]);
    return option ? { option, from: match.index, at: match.index + match[0].length } : [];
  });
  const entries = marks.map(({ option, at }, index) => [
    option.name,
    text.slice(at, marks[index + 1]?.from).trim(),
  ]);
  return {
    command,
    values: Object.fromEntries(entries.filter(([, value]) => value)),
    loose: text.slice(command.name.length + 1, marks[0]?.from).trim(),
    last: marks.at(-1),
  };
}
