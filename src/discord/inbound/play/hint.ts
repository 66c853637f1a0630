import { Refusal, refuse } from '../../../refusal.ts';
import { momentOf } from '../../../rules/index.ts';
import { viewToAdvise } from '../../../tables/alone/advice.ts';
import type { Intent } from '../../../tables/intents.ts';
import type { TablePress } from '../../custom-id.ts';
import type { PressContext } from '../context.ts';
import { askTable } from './table-request.ts';

/** The AI is given what the player sees, and nothing else. */
async function hintFor({ interaction, tables, workers }: PressContext, tableId: string): Promise<Intent> {
  const view = viewToAdvise((await tables.find(tableId)) ?? refuse('table-closed'), interaction.user.id);
  const advice = (await workers.explain(view)) ?? refuse('advice-busy');
  return { type: 'hint', advice, moment: momentOf(view, 'play') };
}

export async function showHint(context: PressContext, { tableId, board, undos }: TablePress): Promise<void> {
  const request = await hintFor(context, tableId).then(
    (intent) => ({ intent }),
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { intent: { type: 'look' }, reason: error.reason } as const;
    },
  );
  return askTable(context, { tableId, board, undos, ...request });
}
