import { refuse } from '../../refusal.ts';
import { disband } from '../../runtime/crews.ts';
import { dataAbout, forget } from '../../runtime/privacy.ts';
import { decode, type Press, type TablePress } from '../custom-id.ts';
import { dataFile, FORGET_QUESTION, FORGOTTEN } from '../screens/account/privacy.ts';
import { remark } from '../screens/parts.ts';
import { asText } from '../screens/text.ts';
import type { PressContext } from './context.ts';
import { actorOf } from './people.ts';
import { showDebrief, showLogbook, showReading } from './reading.ts';
import { askTable } from './table-request.ts';

function atTable(call: PressContext, press: TablePress): Promise<unknown> {
  const { tableId, board, request } = press;
  if (request.type === 'read') return showReading(call, press, request.what);
  if (request.type === 'debrief') return showDebrief(call, press, request);
  return askTable(call, { tableId, board, intent: request });
}

async function privacy(
  { interaction, reply, tables }: PressContext,
  step: Extract<Press, { to: 'privacy' }>['step'],
) {
  if (step === 'ask') return reply.update(FORGET_QUESTION);
  if (step === 'export')
    return reply.privately(dataFile(await dataAbout(tables.context().db, interaction.user.id)));
  await forget(tables, interaction.user.id);
  return reply.update(FORGOTTEN);
}

/** A button, or a choice from a menu. */
export async function onPress(call: PressContext): Promise<unknown> {
  const { interaction, reply, tables } = call;
  const id = interaction.isStringSelectMenu() ? interaction.values[0] : interaction.customId;
  const press = decode(id ?? '') ?? refuse('unknown-button');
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
