import { dataAbout, forget } from '../tables/privacy.ts';
import { refuse } from '../tables/refusal.ts';
import { disband } from '../tables/roster.ts';
import { askTable } from './at-table.ts';
import { decode, type Press, type TablePress } from './custom-id.ts';
import { actorOf } from './people.ts';
import { showDebrief, showLogbook, showReading } from './reading.ts';
import { remark } from './screens/parts.ts';
import { dataFile, FORGET_QUESTION, FORGOTTEN } from './screens/privacy.ts';
import { asText } from './screens/text.ts';
import type { PressCall } from './services.ts';

function atTable(call: PressCall, press: TablePress): Promise<unknown> {
  const { tableId, board, request } = press;
  if (request.type === 'read') return showReading(call, press, request.what);
  if (request.type === 'debrief') return showDebrief(call, press, request);
  return askTable(call, { tableId, board, intent: request });
}

async function privacy(
  { interaction, reply, tables }: PressCall,
  step: Extract<Press, { to: 'privacy' }>['step'],
) {
  if (step === 'ask') return reply.update(FORGET_QUESTION);
  if (step === 'export')
    return reply.privately(dataFile(await dataAbout(tables.context().db, interaction.user.id)));
  await forget(tables, interaction.user.id);
  return reply.update(FORGOTTEN);
}

/** A button, or a choice from a menu. */
export async function onPress(call: PressCall): Promise<unknown> {
  const { interaction, reply, tables } = call;
  const id = interaction.isStringSelectMenu() ? interaction.values[0] : interaction.customId;
  const press =
    decode(id ?? '') ??
    refuse('I do not know that button. Use /hand for a fresh panel, or /play for a new table.');
  switch (press.to) {
    case 'table':
      return atTable(call, press);
    case 'logbook':
      return showLogbook(call, press.crewId, press.game, press.page);
    case 'privacy':
      return privacy(call, press.step);
    case 'disband': {
      const { name } = await disband(tables, press.crewId, actorOf(interaction));
      return reply.update(remark(`**${asText(name)}** is disbanded, and its logbook is deleted.`));
    }
  }
}
