import { message } from '../../message.ts';
import { refuse } from '../../refusal.ts';
import { momentOf } from '../../rules/index.ts';
import { viewToAdvise } from '../../tables/alone/advice.ts';
import { requireAccess } from '../../tables/alone/solo.ts';
import type { TablePress } from '../custom-id.ts';
import type { PressContext } from './context.ts';
import { askTable } from './table-request.ts';

/** The AI is given what the player sees, and nothing else. */
export async function showHint(call: PressContext, { tableId, board, undos }: TablePress): Promise<void> {
  const { interaction, tables, workers } = call;
  const table = (await tables.find(tableId)) ?? refuse('table-closed');
  requireAccess(table, interaction.user.id);
  const view = viewToAdvise(table, interaction.user.id);
  const advice = await workers.explain(view);
  const at = { tableId, board, undos };
  if (!advice) return askTable(call, { ...at, intent: { type: 'look' }, reason: message('advice-busy') });
  return askTable(call, { ...at, intent: { type: 'hint', advice, moment: momentOf(view, 'play') } });
}
