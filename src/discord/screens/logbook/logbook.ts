import type { ButtonBuilder } from '@discordjs/builders';
import type { LogbookTag } from '../../../logbook/entry.ts';
import { countsAttempts, type Line } from '../../../logbook/lines.ts';
import { type Message, message } from '../../../message.ts';
import { type LogbookPresentation, presentCampaign, presentTraining } from '../../../presentation/logbook.ts';
import { CAMPAIGN_LENGTH, type Campaign, failedRounds, GAMES } from '../../../rules/index.ts';
import type { AcademyLog, CampaignLog, Logbook } from '../../../runtime/crews/logbook.ts';
import type { Named } from '../../../text/names.ts';
import { seatNames, shortNames } from '../../../text/names.ts';
import type { Workers } from '../../../workers/index.ts';
import type { Press } from '../../custom-id.ts';
import { ACCENTS, button, container, lines, type Payload, rows, type Upload } from '../parts.ts';
import { asText, small, timeOf } from '../text.ts';
import { type Style, type Writer, writerFor } from '../writer.ts';

/** What is left of a message's 4,000 characters after the heading and the list of crews. */
const PAGE_LENGTH = 1900;
const CREWS_LENGTH = 600;
const MEMBERS_SHOWN = 12;
const NAME_LENGTH = 24;

const SHOWN_TAGS = [
  'ai',
  'covered',
  'guest',
  'challenge',
  'all-tricks',
  'all-tokens',
  'winnable',
  'assisted',
  'by-hand',
] as const satisfies LogbookTag[];

interface Contents {
  readonly summary: string;
  readonly entries: readonly string[];
}

const facts = (...all: readonly (string | false)[]): string => all.filter(Boolean).join(' · ');

const notesOf = (tags: readonly string[], { text }: Writer): string[] =>
  SHOWN_TAGS.filter((tag) => tags.includes(tag)).map((tag) => `*${text(`logbook-tag.${tag}`)}*`);

function namesOf(all: readonly Named[], { text, style }: Writer): string {
  const shown = all.slice(0, MEMBERS_SHOWN);
  const names = shortNames(seatNames(style.catalog, shown), NAME_LENGTH);
  return text('logbook-names', { names, more: all.length - names.length });
}

export function missionLine(
  game: Campaign,
  line: Line & { readonly players: readonly Named[] },
  writer: Writer,
): string {
  const { text } = writer;
  const { mission, won, attempts, distress, playedAt, tags, players } = line;
  return facts(
    `${won ? '✅' : '▫️'} **${text('logbook-mission', { mission })}**`,
    countsAttempts(game, mission) && !tags.includes('uncounted') && text('logbook-attempts', { attempts }),
    distress && text('logbook-distress'),
    !tags.includes('undated') && timeOf(playedAt.getTime(), 'd'),
    players.length > 0 && namesOf(players, writer),
    ...notesOf(tags, writer),
  );
}

function campaignContents(log: CampaignLog, writer: Writer): Contents {
  const { text } = writer;
  const { game, totals, figures, next, oneOffs } = log;
  const isComplete = totals.missions === CAMPAIGN_LENGTH[game];
  const summary = lines(
    facts(
      text('logbook-missions-won', { won: totals.missions, all: CAMPAIGN_LENGTH[game] }),
      text('logbook-attempts', { attempts: totals.attempts }),
      text('logbook-distress-signals', { count: totals.distress }),
      isComplete && text('logbook-complete'),
      (!isComplete || next > totals.missions) && text('logbook-next-mission', { mission: next }),
    ),
    facts(
      figures.firstTry.of > 0 && text('logbook-first-try', figures.firstTry),
      figures.streak > 1 && text('logbook-streak', { streak: figures.streak }),
      figures.hardest !== null && text('logbook-hardest', figures.hardest),
    ),
    oneOffs.played > 0 && text('logbook-one-offs', oneOffs),
  );
  return { summary, entries: log.lines.map((line) => missionLine(game, line, writer)) };
}

function academyContents({ underWay, scores, bests }: AcademyLog, writer: Writer): Contents {
  const { text } = writer;
  const summary = lines(
    ...underWay.map((training) =>
      text('logbook-training', {
        players: training.players,
        left: training.remaining.length,
        failed: failedRounds(training),
      }),
    ),
    underWay.length === 0 && text('logbook-no-training'),
    ...bests.map(({ players, assisted, crew, server }) =>
      server === null
        ? text('alone-best', { assisted, score: crew })
        : text(assisted ? 'logbook-best.assisted' : 'logbook-best', { players, crew, server }),
    ),
  );
  const entries = scores.map(({ players, score, finishedAt, tags }) =>
    facts(
      `🎓 ${timeOf(finishedAt.getTime(), 'd')}`,
      text('logbook-players', { players }),
      text('logbook-failed-rounds', { failed: score }),
      ...notesOf(tags, writer),
    ),
  );
  return { summary, entries };
}

export function paged(entries: readonly string[], length: number, separator = '\n'): string[][] {
  const pages: string[][] = [[]];
  for (const entry of entries) {
    const last = pages.at(-1) ?? [];
    if ([...last, entry].join(separator).length > length) pages.push([entry]);
    else last.push(entry);
  }
  return pages;
}

export function pageButtons(
  page: number,
  pages: number,
  turnTo: (page: number) => Press,
  { label }: Writer,
): ButtonBuilder[] {
  const to = (words: string, other: number) =>
    button({ label: words, press: turnTo(other), disabled: other < 1 || other > pages });
  return pages > 1 ? [to(label('logbook-previous'), page - 1), to(label('logbook-next'), page + 1)] : [];
}

export function crewsLine(all: readonly string[]): Message {
  if (all.length === 0) return message('logbook-no-crews');
  const [fitting = []] = paged(all.map(asText), CREWS_LENGTH, ', ');
  return message('logbook-crews', { names: all.slice(0, fitting.length), more: all.length - fitting.length });
}

/** Pages count from 1; 0 is the first as well. */
export function logbookPage(
  { crew, log, crews }: Logbook,
  style: Style,
  wanted: number,
  picture?: Upload,
): Payload {
  const writer = writerFor(style, log);
  const { text, label } = writer;
  const { summary, entries } =
    log.game === 'academy' ? academyContents(log, writer) : campaignContents(log, writer);
  const pages = paged(entries, PAGE_LENGTH);
  const page = Math.min(Math.max(wanted, 1), pages.length);
  const turnTo = (to: number, game = log.game): Press => ({ to: 'logbook', crewId: crew.id, game, page: to });
  return container(
    log.game === 'planet-nine' ? ACCENTS.space : ACCENTS.sea,
    lines(
      `### ${text('logbook-title', { crew: crew.name })}`,
      crew.members.length > 0 &&
        small(
          namesOf(
            crew.members.map(({ name }) => ({ kind: 'player', name })),
            writer,
          ),
        ),
      summary,
    ),
    picture,
    lines(
      ...(pages[page - 1] ?? []),
      pages.length > 1 && small(text('logbook-page', { page, pages: pages.length })),
      crews.length > 0 && small(text(crewsLine(crews))),
    ),
    ...rows([
      ...pageButtons(page, pages.length, turnTo, writer),
      ...GAMES.filter((game) => game !== log.game).map((game) =>
        button({ label: label('game-name', { game }), press: turnTo(1, game) }),
      ),
    ]),
  );
}

function presentLogbook({ crew, log }: Logbook, style: Style): LogbookPresentation | null {
  const { catalog } = style;
  const title = crew.name;
  if (log.game !== 'academy')
    return presentCampaign({ game: log.game, title, next: log.next, missions: log.lines }, catalog);
  return (
    log.latest &&
    presentTraining({ ...log.latest, title }, { catalog, names: seatNames(catalog, log.latest.sitters) })
  );
}

export async function logbookPicture(
  logbook: Logbook,
  style: Style,
  workers: Workers,
): Promise<Upload | null> {
  const presentation = presentLogbook(logbook, style);
  const data = presentation && (await workers.logbookPicture(presentation));
  return data && { name: 'logbook.jpg', data, alt: presentation.alt };
}
