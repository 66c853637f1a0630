import { countsAttempts } from '../../../logbook/lines.ts';
import { CAMPAIGN_LENGTH, counted, failedRounds, GAME_NAMES, GAMES, listed } from '../../../rules/index.ts';
import type { Recorded, Result } from '../../../runtime/crews.ts';
import type { AcademyLog, CampaignLog, Logbook, SignedLine } from '../../../runtime/logbook.ts';
import type { LogbookTag } from '../../../tables/table.ts';
import { clip } from '../../../text/names.ts';
import type { Workers } from '../../../workers/index.ts';
import { ACCENTS, button, container, lines, type Payload, rows, type Upload } from '../parts.ts';
import { asText, small, timeOf } from '../text.ts';

/** What is left of a message's 4,000 characters after the heading and the list of crews. */
const PAGE_LENGTH = 2200;
const CREWS_LENGTH = 600;
const MEMBERS_SHOWN = 8;

const MARK_NOTES: Readonly<Record<string, string>> = {
  ai: 'with AI',
  guest: 'with a guest',
  challenge: 'challenge for three',
  'all-tricks': 'all tricks on show',
  'all-tokens': 'five tokens',
  winnable: 'winnable deals',
  'by-hand': 'entered by hand',
} satisfies Partial<Record<LogbookTag, string>>;

const notesOf = (marks: readonly string[]): string[] =>
  marks.flatMap((mark) => (MARK_NOTES[mark] ? `*${MARK_NOTES[mark]}*` : []));

function namesOf(names: readonly string[]): string {
  const shown = names.slice(0, MEMBERS_SHOWN).map((name) => asText(clip(name, 24)));
  return listed(names.length > shown.length ? [...shown, `${names.length - shown.length} more`] : shown);
}

function missionLine({ game }: CampaignLog, line: SignedLine): string {
  const { mission, won, attempts, distress, playedAt, marks, players } = line;
  const facts = [
    countsAttempts(game, mission) && counted(attempts, 'attempt'),
    distress && '🆘 distress',
    timeOf(playedAt.getTime(), 'd'),
    namesOf(players),
    ...notesOf(marks),
  ];
  return `${won ? '✅' : '▫️'} **Mission ${mission}** · ${facts.filter(Boolean).join(' · ')}`;
}

function campaignText(log: CampaignLog): { summary: string; entries: string[] } {
  const { game, totals, next, oneOffs } = log;
  const isComplete = totals.missions === CAMPAIGN_LENGTH[game];
  const onward = [
    isComplete && '🏆 complete',
    (!isComplete || next > totals.missions) && `next: mission ${next}`,
  ];
  const summary = lines(
    `**${totals.missions} of ${CAMPAIGN_LENGTH[game]} missions** won · ${counted(totals.attempts, 'attempt')} · ${counted(totals.distress, 'distress signal')} · ${onward.filter(Boolean).join(' · ')}`,
    oneOffs.played > 0 && `One-off games: ${oneOffs.won} won of ${oneOffs.played}`,
  );
  return { summary, entries: log.lines.map((line) => missionLine(log, line)) };
}

function academyText({ underWay, scores, bests }: AcademyLog): { summary: string; entries: string[] } {
  const summary = lines(
    ...underWay.map(
      (training) =>
        `**Under way, for ${training.players} players:** ${counted(training.remaining.length, 'task')} left · ${counted(failedRounds(training), 'failed attempt')} so far`,
    ),
    underWay.length === 0 && 'No training is under way. Begin one with `/play game:academy`.',
    ...bests.map(
      ({ players, crew, server }) =>
        `Best score for ${players} players: **${crew}** (the server’s: ${server})`,
    ),
  );
  const entries = scores.map(({ players, score, finishedAt, marks }) =>
    [
      `🎓 ${timeOf(finishedAt.getTime(), 'd')}`,
      `${players} players`,
      counted(score, 'failed attempt'),
      ...notesOf(marks),
    ].join(' · '),
  );
  return { summary, entries };
}

function paged(entries: readonly string[], length: number, separator = '\n'): string[][] {
  const pages: string[][] = [[]];
  for (const entry of entries) {
    const last = pages.at(-1) ?? [];
    if ([...last, entry].join(separator).length > length) pages.push([entry]);
    else last.push(entry);
  }
  return pages;
}

export function crewsLine(names: readonly string[]): string {
  const [shown = []] = paged(names.map(asText), CREWS_LENGTH, ', ');
  const more =
    names.length > shown.length ? `, and ${names.length - shown.length} more that the crew option finds` : '';
  return names.length > 0
    ? `Crews in this server: ${shown.join(', ')}${more}`
    : 'This server has no crews yet.';
}

/** Says all that was entered, and names a new crew as new, so that a slip of the finger shows at once. */
export function recordedText(result: Result, { crew, game, isNewCrew }: Recorded, next: number): string {
  const { mission, attempts, won, distress } = result;
  const tries = `${counted(attempts, 'attempt')}${distress ? ', plus one for the distress signal' : ''}`;
  const done =
    attempts === 0 ? 'struck out' : `entered by hand: ${won ? 'won in' : 'still open after'} ${tries}`;
  return lines(
    `**${asText(crew.name)}**, ${GAME_NAMES[game]} mission ${mission} is ${done}. The next mission is ${next}.`,
    isNewCrew &&
      'That is a new crew. To bring the others in, use `/play` with it as the crew, and have them press Join.',
  );
}

/** Pages count from 1; 0 is the first as well. */
export function logbookPage({ crew, log, crews }: Logbook, wanted: number, picture?: Upload): Payload {
  const { summary, entries } = log.game === 'academy' ? academyText(log) : campaignText(log);
  const pages = paged(entries, PAGE_LENGTH);
  const page = Math.min(Math.max(wanted, 1), pages.length);
  const turnTo = (label: string, to: number, game = log.game) =>
    button({
      label,
      press: { to: 'logbook', crewId: crew.id, game, page: to },
      disabled: to < 1 || to > pages.length,
    });
  return container(
    log.game === 'planet-nine' ? ACCENTS.space : ACCENTS.sea,
    lines(
      `### ${asText(crew.name)} · ${GAME_NAMES[log.game]}`,
      crew.members.length > 0 && small(namesOf(crew.members.map(({ name }) => name))),
      summary,
    ),
    picture,
    lines(
      ...(pages[page - 1] ?? []),
      pages.length > 1 && small(`Page ${page} of ${pages.length}`),
      small(crewsLine(crews)),
    ),
    ...rows([
      ...(pages.length > 1 ? [turnTo('Previous', page - 1), turnTo('Next', page + 1)] : []),
      ...GAMES.filter((game) => game !== log.game).map((game) => turnTo(GAME_NAMES[game], 1, game)),
    ]),
  );
}

export async function logbookPicture({ crew, log }: Logbook, workers: Workers): Promise<Upload | null> {
  const title = crew.name;
  if (log.game === 'academy') return log.latest && workers.academyPicture({ ...log.latest, title });
  const missions = log.lines.map(({ mission, attempts, won, distress }) => ({
    mission,
    attempts,
    won,
    distress,
  }));
  return workers.campaignPicture({ game: log.game, title, next: log.next, missions });
}
