import type { ButtonBuilder } from '@discordjs/builders';
import { clueTo } from '../../../../tables/alone/advice.ts';
import { primary, tableButton } from '../../common.ts';
import { movesOf, type Scene } from '../scene.ts';

/** The first press gives the reason, and the second the card. */
export function hintButton(scene: Scene): ButtonBuilder {
  const { table, writer } = scene;
  const { advice } = table.selection;
  return tableButton(
    table,
    writer.label('advice-button'),
    { type: advice ? 'hint-card' : 'hint' },
    { disabled: movesOf(scene, 'play').length === 0, ...(advice && !advice.isCardShown && primary) },
  );
}

export function hintLine({ table, view, writer }: Scene): string | false {
  const { advice } = table.selection;
  if (!advice || view.ending) return false;
  const { card, reason, sure } = advice;
  return advice.isCardShown
    ? writer.text('advice-card', { card, reason, sure })
    : writer.text('advice-clue', { clue: clueTo(reason), sure });
}
