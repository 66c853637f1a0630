import { ButtonStyle } from 'discord.js';
import { briefing, MAX_PLAYERS } from '../../../rules/index.ts';
import type { TableView } from '../../../tables/views.ts';
import { accentOf, pressOn, primary, startButton, tableButton, titleOf } from '../common.ts';
import { container, lines, menu, type Payload, rows } from '../parts.ts';
import { asText, small } from '../text.ts';
import type { Writer } from '../writer.ts';
import { crewLines, crewMenu, crewQuestions } from './crew.ts';
import { optionNotes, optionsLine } from './options.ts';

export function lobby(table: TableView, writer: Writer): Payload {
  const { text, label } = writer;
  const { sitters, options, lobby: view } = table;
  const taken = sitters.length;
  const names = writer.names.slice(0, taken);
  const removals = sitters.flatMap(({ key }, seat) =>
    seat === table.host
      ? []
      : { label: names[seat] ?? '', press: pressOn(table, { type: 'free-seat', key }) },
  );
  const seatLine = (name: string, seat: number) =>
    seat === table.host
      ? text('host-name', { name })
      : `${sitters[seat]?.kind === 'player' ? '👤' : '🤖'} ${asText(name)}`;
  const pace = { type: 'options', options: { live: !options.live } } as const;
  return container(
    accentOf(table),
    lines(
      `### ${writer.text(titleOf(view.plan))}`,
      ...crewLines(table, writer),
      text(briefing(view.plan)),
      table.game === 'academy' && small(text('lobby-training')),
    ),
    lines(
      `**${text('lobby-seats', { taken, max: MAX_PLAYERS })}**`,
      ...names.map(seatLine),
      small(text('lobby-advice', { taken })),
      optionNotes(options).length > 0 && small(text(optionsLine(options))),
      options.locked && small(text('host-locked', { names: table.invited })),
      ...table.acts.map((act) => small(text(act))),
    ),
    { text: small(text('lobby-welcome')), button: startButton(label('lesson-start'), 'learn') },
    ...crewQuestions(table, writer),
    ...rows([
      tableButton(table, label('lobby-join'), { type: 'join' }, { style: ButtonStyle.Success }),
      tableButton(table, label('lobby-start'), { type: 'start' }, primary),
      tableButton(table, label('lobby-add-ai'), { type: 'add-ai' }),
      tableButton(table, label('lobby-leave'), { type: 'leave' }),
    ]),
    ...rows([
      tableButton(table, label('options-pace', { on: options.live }), pace),
      tableButton(table, label('options-open'), { type: 'options', options: {} }),
    ]),
    crewMenu(table, writer),
    taken > 1 && menu('remove', label('lobby-free-seat'), removals),
  );
}
