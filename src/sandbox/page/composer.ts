/** The box to type in: messages, and slash commands with their picker. */

import { ask } from './connection.ts';
import { el, onClick, part, show } from './dom.ts';
import { chooseFile, filesOf } from './files.ts';
import { type Line, parseLine } from './line.ts';
import { openModal } from './modal.ts';
import { type Choice, type CommandOption, OptionType, type Runnable } from './shapes.ts';
import { channelsOf, peopleHere, state } from './state.ts';

interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line, once this is taken. */
  readonly line: string;
  /** The name of a file that is yet to be chosen follows. */
  readonly wantsFile?: boolean;
}

const input = part('line', HTMLInputElement);
const picker = part('picker', HTMLElement);
const list = part('suggestions', HTMLElement);
const problem = part('problem', HTMLElement);

let suggestions: Suggestion[] = [];
let highlighted = -1;
/** The line shows a suggestion's name and the bot gets its value. By "option name". */
const meanings = new Map<string, string>();

const listCommands = async (): Promise<Runnable[]> => (await ask({ do: 'listCommands' })).commands ?? [];

const valuesOf = ({ values }: Line) =>
  Object.fromEntries(
    Object.entries(values).map(([key, text]) => [key, meanings.get(`${key} ${text}`) ?? text]),
  );

async function choicesFor(option: CommandOption, line: Line): Promise<Choice[]> {
  const typed = line.values[option.name] ?? '';
  if (option.autocomplete) {
    const values = { ...valuesOf(line), [option.name]: typed };
    return (
      (await ask({ do: 'autocomplete', command: line.command.name, values, focused: option.name })).choices ??
      []
    );
  }
  const named = (all: { id: string; name: string }[]) => all.map(({ id, name }) => ({ name, value: id }));
  const ofType: Record<number, Choice[]> = {
    [OptionType.boolean]: ['True', 'False'].map((name) => ({ name, value: name })),
    [OptionType.user]: named(peopleHere()),
    [OptionType.channel]: named(channelsOf(state.userId).filter(({ serverId }) => serverId)),
  };
  return (option.choices ?? ofType[option.type] ?? []).filter(({ name }) =>
    name.toLowerCase().includes(typed.toLowerCase()),
  );
}

async function suggest(text: string, commands: Runnable[], line: Line | undefined): Promise<Suggestion[]> {
  if (!line) {
    const typed = text.slice(1).toLowerCase();
    const starts = ({ name }: Runnable) => Number(name.startsWith(typed));
    return commands
      .filter(({ name }) => name.includes(typed))
      .sort((a, b) => starts(b) - starts(a))
      .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
  }
  const { command, last, values } = line;
  const finished = !last || (last.option.name in values && / \S*$/.test(text.slice(last.at).trimStart()));
  const word = text.includes(' ', command.name.length) ? text.slice(text.lastIndexOf(' ') + 1) : '';
  const head = text.slice(0, text.length - word.length).trimEnd();
  const options = command.options
    .filter(({ name }) => finished && !(name in values) && name.startsWith(word))
    .map(({ name, description, type }) => ({
      label: name,
      detail: description,
      line: `${head} ${name}:`,
      wantsFile: type === OptionType.attachment,
    }));
  if (!last || (finished && word === '')) return options;
  if (last.option.type === OptionType.attachment && !(last.option.name in values))
    return [{ label: 'Choose a file', line: text, wantsFile: true }];
  const choices = await choicesFor(last.option, line);
  for (const { name, value } of choices) meanings.set(`${last.option.name} ${name}`, String(value));
  return [
    ...choices.map(({ name }) => ({ label: name, line: `${text.slice(0, last.at)}${name} ` })),
    ...options,
  ];
}

function drawSuggestions(): void {
  const nodes = suggestions.map(({ label, detail }, index) =>
    el(
      'div',
      {
        role: 'option',
        'aria-label': label,
        'aria-selected': String(index === highlighted),
        'data-suggestion': index,
      },
      el('span', {}, el('span', {}, label), detail && el('small', {}, detail)),
    ),
  );
  show(list, nodes);
  list.children[highlighted]?.scrollIntoView({ block: 'nearest' });
}

async function refresh(): Promise<void> {
  const text = input.value;
  const commands = text.startsWith('/') ? await listCommands() : [];
  const line = parseLine(text, commands);
  const found = await suggest(text, commands, line);
  if (input.value !== text) return;
  suggestions = found;
  highlighted = -1;
  const subject = line?.last?.option ?? (line && { ...line.command, name: `/${line.command.name}` });
  show(
    part('hint', HTMLElement),
    subject ? [el('strong', {}, subject.name), el('small', {}, subject.description)] : [],
  );
  picker.hidden = suggestions.length === 0 && !line;
  drawSuggestions();
}

function setLine(text: string): void {
  input.value = text;
  suggestions = [];
  highlighted = -1;
  picker.hidden = text === '' || picker.hidden;
  void refresh();
}

export function complain(error: string | undefined): void {
  problem.textContent = error ?? '';
  problem.hidden = !error;
  if (error) picker.hidden = true;
}

async function send(text: string): Promise<string | undefined> {
  if (!text.startsWith('/')) return (await ask({ do: 'say', text })).error;
  const { userId } = state;
  const { commands = [], error } = await ask({ do: 'listCommands' });
  if (error) return error;
  const line = parseLine(text, commands);
  if (!line) {
    const [nearest] = await suggest(text, commands, line);
    if (nearest) return void setLine(nearest.line);
    return commands.length > 0
      ? `There is no command ${text.split(' ')[0]} here.`
      : 'The bot has no commands yet.';
  }
  if (line.loose) {
    const names = line.command.options.map(({ name }) => `${name}:`).join(' ');
    return `"${line.loose}" is not an option. /${line.command.name} takes ${names || 'none'}`;
  }
  const files = await filesOf(line).catch((error: Error) => error.message);
  if (typeof files === 'string') return files;
  const result = await ask(
    { do: 'slash', command: line.command.name, values: valuesOf(line), files },
    userId,
  );
  if (result.modal) openModal(result.modal, userId);
  return result.error;
}

function take(index: number): void {
  const suggestion = suggestions[index];
  if (suggestion) setLine(suggestion.line);
  if (suggestion?.wantsFile) void chooseFile().then((name) => name && setLine(`${suggestion.line}${name} `));
  input.focus();
}

export function startComposer(onSend: () => void): void {
  input.addEventListener('input', () => {
    complain(undefined);
    highlighted = -1;
    void refresh();
  });
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') picker.hidden = true;
    if (picker.hidden || suggestions.length === 0) return;
    if (event.key === 'ArrowDown') highlighted = (highlighted + 1) % suggestions.length;
    else if (event.key === 'ArrowUp') highlighted = (highlighted > 0 ? highlighted : suggestions.length) - 1;
    else if (event.key === 'Tab' || (event.key === 'Enter' && highlighted >= 0))
      take(Math.max(highlighted, 0));
    else return;
    event.preventDefault();
    drawSuggestions();
  });
  onClick('suggestion', (index) => take(Number(index)));
  part('composer', HTMLElement).addEventListener('submit', async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    setLine('');
    onSend();
    const error = await send(text);
    // Nothing typed is lost to a refusal.
    if (error && input.value === '') input.value = text;
    complain(error);
  });
}
