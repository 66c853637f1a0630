import { ButtonStyle } from 'discord.js';
import { briefing, counted, listed, MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/index.ts';
import { CREW_CHOICES, type CrewChoice, type Options, USUAL_OPTIONS } from '../../../tables/table.ts';
import type { LobbyView, TableView } from '../../../tables/views.ts';
import { accentOf, pressOn, primary, tableButton, titleOf } from '../common.ts';
import { type Block, container, lines, menu, type Payload, rows } from '../parts.ts';
import { asText, type Pen, small } from '../text.ts';

const CHOICE_LABELS: Record<CrewChoice, string> = {
  join: 'Continue together',
  guest: 'Play as guest',
  new: 'New crew',
};
const CHOICE_MEANINGS: Record<CrewChoice, string> = {
  join: 'they join the crew',
  guest: 'they play along as guests',
  new: 'you start a new crew',
};

const WELCOME = 'A card game that you win or lose together. It is explained as you play.';

export function optionNotes({
  challenge,
  allTricks,
  allTokens,
  winnable,
  pictures,
  remindHours,
}: Options): string[] {
  const reminders = remindHours === 0 ? 'no reminders' : `reminders after ${counted(remindHours, 'hour')}`;
  return [
    challenge && 'challenge for three (with three players)',
    allTricks && 'all past tricks on show',
    allTokens && 'all five tokens in the Academy',
    winnable && 'winnable deals only',
    !pictures && 'text only',
    remindHours !== USUAL_OPTIONS.remindHours && reminders,
  ].filter((note) => note !== false);
}

function crewLine({ crewName, isNewCrew, roundsPlayed }: LobbyView): string {
  if (crewName === null) return 'A new crew';
  if (isNewCrew) return `A new crew: ${asText(crewName)}`;
  return `${asText(crewName)}${roundsPlayed > 0 ? ` · resuming after ${counted(roundsPlayed, 'round')}` : ''}`;
}

function offerBlocks(table: TableView): Block[] {
  const { offer } = table.lobby;
  if (!offer) return [];
  const who = `${listed(offer.newcomers.map(asText))} ${offer.newcomers.length > 1 ? 'are' : 'is'}`;
  const buttons = CREW_CHOICES.map((choice) =>
    tableButton(
      table,
      CHOICE_LABELS[choice],
      { type: 'crew', choice },
      choice === offer.choice ? { style: ButtonStyle.Success } : {},
    ),
  );
  return [
    `🧭 ${who} new to **${asText(offer.crewName)}**. If you start now, ${CHOICE_MEANINGS[offer.choice]}.`,
    ...rows(buttons),
  ];
}

function advice(seats: number): string {
  if (seats < MIN_PLAYERS) return 'Friends press Join. On your own? Add AI. It is best with three to five.';
  return seats === MIN_PLAYERS
    ? 'Two play with a dummy as the third seat.'
    : 'Press Start when everyone is in.';
}

export function lobby(table: TableView, pen: Pen): Payload {
  const { sitters, lobby: view } = table;
  const notes = optionNotes(table.options);
  const removals = sitters.map((_, seat) => ({
    label: pen.label(`{${seat}}`),
    press: pressOn(table, { type: 'remove', seat, of: sitters.length }),
  }));
  return container(
    accentOf(table),
    lines(
      `### ${titleOf(view.plan)}`,
      small(crewLine(view)),
      pen.say(briefing(view.plan)),
      view.plan.mission === 1 && small(WELCOME),
    ),
    lines(
      `**Seats: ${sitters.length} of ${MAX_PLAYERS}**`,
      ...sitters.map(({ kind }, seat) => `${kind === 'ai' ? '🤖' : '👤'} ${pen.name(seat)}`),
      small(advice(sitters.length)),
      notes.length > 0 && small(`Options: ${notes.join(', ')}.`),
    ),
    ...offerBlocks(table),
    ...rows([
      tableButton(table, 'Join', { type: 'join' }, { style: ButtonStyle.Success }),
      tableButton(table, 'Start', { type: 'start' }, primary),
      tableButton(table, 'Add AI', { type: 'add-ai' }),
      tableButton(table, 'Leave', { type: 'leave' }),
    ]),
    sitters.length > 1 && menu('remove', 'Free a seat', removals),
  );
}
