import { expect, test } from 'vitest';
import { pictureInput } from '../../src/discord/screens/play/board.ts';
import { boardAlt } from '../../src/pictures/board/alt.ts';
import { tableView } from '../../src/tables/views.ts';
import { SCREENS, stateWhere, tableAt, textOf } from './support.ts';

test.each([
  ['in the first trick', ({ tricks, trick }) => tricks.length === 0 && trick.length === 1, 3],
  ['once no lead is left', ({ tricks, trick }) => tricks.length === 12 && trick.length === 1, 0],
])('the text and the picture count the same shared tokens %s', (_, isThen, left) => {
  const state = stateWhere({ game: 'academy', players: 3 }, isThen);
  const table = tableAt({ ...state, calls: [] });
  const view = tableView(table);

  expect(textOf(SCREENS.board(table))).toContain(`Shared sonar tokens: ${left} of 3`);
  expect(boardAlt(pictureInput(view, view.attempt))).toContain(`${left} shared sonar tokens left`);
});
