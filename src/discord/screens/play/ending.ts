import type { ButtonBuilder } from '@discordjs/builders';
import { counted, type Ending, GAME_NAMES } from '../../../rules/index.ts';
import type { Finale } from '../../../tables/table.ts';
import type { AttemptView, TableView } from '../../../tables/views.ts';
import { primary, tableButton } from '../common.ts';
import { button, lines } from '../parts.ts';
import { asText, type Pen } from '../text.ts';

type Ended = NonNullable<TableView['attempt']>;

export const endingLine = ({ outcome, reason }: Ending, pen: Pen): string =>
  `${outcome === 'won' ? '🎉' : '💥'} **${pen.say(reason)}**`;

function against(score: number, best: number | null, whose: string): string {
  if (best === null) return `It is ${whose} first with this many players.`;
  return score < best
    ? `That beats ${whose} best of ${best}!`
    : `${score === best ? 'That equals' : 'Still to beat:'} ${whose} best of ${best}.`;
}

function finaleLines(finale: Finale, { crewName }: Pick<AttemptView<never>, 'crewName'>, pen: Pen): string {
  if (finale.kind === 'campaign') {
    return lines(
      `## 🏆 ${asText(crewName)} reached the end of ${GAME_NAMES[pen.game]}!`,
      `The logbook holds ${counted(finale.missions, 'mission')} won, in ${counted(finale.attempts, 'attempt')}. Well done, all of you.`,
    );
  }
  const { score, crewBest, serverBest } = finale;
  return lines(
    `## 🎓 Training complete, with ${counted(score, 'failed attempt')}`,
    `${against(score, crewBest, 'the crew’s')} ${against(score, serverBest, 'the server’s')}`,
  );
}

export function endingLines(attempt: Ended, ending: Ending, pen: Pen): string {
  return lines(endingLine(ending, pen), attempt.finale && finaleLines(attempt.finale, attempt, pen));
}

export const debriefButton = (table: Pick<TableView, 'id' | 'board'>): ButtonBuilder =>
  tableButton(table, 'Debrief', { type: 'debrief', page: 'verdict', trick: 0 });

function onwardLabel({ view, isLast }: Ended): string | null {
  const { game, mission } = view.plan;
  if (game === 'academy') return isLast ? 'New training' : 'Next round';
  if (view.ending?.outcome === 'lost') return 'Try again';
  if (mission === null) return 'Play again';
  return isLast ? null : 'Next mission';
}

export function endingButtons(table: TableView, attempt: Ended): (ButtonBuilder | false)[] {
  if (table.closed) return [debriefButton(table)];
  const onward = onwardLabel(attempt);
  return [
    onward !== null && tableButton(table, onward, { type: 'go-on' }, primary),
    attempt.mayKeepTasks && tableButton(table, 'Same tasks', { type: 'same-tasks' }),
    debriefButton(table),
    attempt.finale !== null &&
      button({
        label: 'Logbook',
        press: { to: 'logbook', crewId: attempt.crewId, game: table.game, page: 0 },
      }),
    tableButton(table, 'Change seats', { type: 'change-seats' }),
  ];
}
