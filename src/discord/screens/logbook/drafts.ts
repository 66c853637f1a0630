import { ButtonStyle } from 'discord.js';
import { CAMPAIGNS } from '../../../logbook/lines.ts';
import { attemptsOf, type Result } from '../../../logbook/results.ts';
import type { Draft, SheetDraft } from '../../../runtime/crews/results.ts';
import { clip } from '../../../text/names.ts';
import { ACCENTS, type Block, button, container, lines, type Payload, rows } from '../parts.ts';
import { small } from '../text.ts';
import { type Style, type Writer, writerFor } from '../writer.ts';
import { missionLine, pageButtons, paged } from './logbook.ts';

const PAGE_LENGTH = 2000;

/** The question at the foot of a draft, and its answers. */
function question({ draftId, crew, name, nearly }: Draft, { text, label }: Writer): Block[] {
  const confirm = (words: string, crewId: string | null, isLikely: boolean) =>
    button({
      label: words,
      press: { to: 'draft', draftId, step: 'confirm', crewId },
      ...(isLikely && { style: ButtonStyle.Primary }),
    });
  const cancel = button({
    label: label('draft-cancel'),
    press: { to: 'draft', draftId, step: 'cancel', crewId: null },
  });
  if (!nearly) return rows([confirm(label('import-confirm'), crew?.id ?? null, true), cancel]);
  return [
    text(nearly.isOwn ? 'draft-nearly' : 'draft-nearly.others', { name: name ?? '', nearly: nearly.name }),
    ...rows([
      nearly.isOwn && confirm(label('draft-nearly.yes', nearly), nearly.id, true),
      confirm(label('draft-nearly.no', { name: name ?? '' }), null, false),
      cancel,
    ]),
  ];
}

export const nearlyQuestion = (draft: Draft, style: Style): Payload =>
  container(ACCENTS.turn, ...question(draft, writerFor(style)));

const resultLine = (result: Result, writer: Writer): string =>
  missionLine(
    result.game,
    {
      ...result,
      attempts: attemptsOf(result),
      playedAt: new Date(result.playedAt),
      players: result.players ?? [],
    },
    writer,
  );

/** Every mission of a sheet as the logbook would show it, a page at a time. */
export function sheetPreview(draft: SheetDraft, style: Style, wanted = 1): Payload {
  const { draftId, crew, name, results, skipped, ignored, replaced } = draft;
  const writer = writerFor(style);
  const { text } = writer;
  const games = CAMPAIGNS.map((game) => ({
    game,
    own: results.filter((result) => result.game === game),
  })).filter(({ own }) => own.length > 0);
  const pages = paged(
    games.flatMap(({ game, own }) => [
      ...(games.length > 1 ? [`**${text('game-name', { game })}**`] : []),
      ...own.map((result) => resultLine(result, writer)),
    ]),
    PAGE_LENGTH,
  );
  const page = Math.min(Math.max(wanted, 1), pages.length);
  const title = crew
    ? text('import-title', crew)
    : name === null
      ? text('import-title.unnamed')
      : text('import-title.new', { name });
  return container(
    ACCENTS.turn,
    lines(
      `### ${title}`,
      ...games.map(({ game, own }) =>
        text('import-game', { game, missions: own.length, won: own.filter(({ won }) => won).length }),
      ),
      replaced > 0 && text('import-replaces', { missions: replaced }),
    ),
    lines(...(pages[page - 1] ?? [])),
    small(
      lines(
        pages.length > 1 && text('logbook-page', { page, pages: pages.length }),
        results.some(({ distress }) => distress) && text('import-distress'),
        skipped > 0 && text('import-skipped', { rows: skipped }),
        ignored.length > 0 &&
          text('import-ignored', { headings: ignored.slice(0, 8).map((heading) => clip(heading, 24)) }),
        text('import-nothing-yet'),
      ),
    ),
    ...rows(
      pageButtons(page, pages.length, (to) => ({ to: 'draft', draftId, step: to, crewId: null }), writer),
    ),
    ...question(draft, writer),
  );
}
