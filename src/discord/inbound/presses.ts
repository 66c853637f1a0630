import { message } from '../../message.ts';
import { refuse } from '../../refusal.ts';
import { exportData } from '../../runtime/personal-data.ts';
import { forget } from '../../runtime/privacy.ts';
import type { Press, TablePress } from '../custom-id.ts';
import { forgetQuestion } from '../screens/account/privacy.ts';
import { exportScreen } from '../screens/export.ts';
import { pageAt, pageScreen } from '../screens/help/pages.ts';
import { remark } from '../screens/parts.ts';
import { writerFor } from '../screens/writer.ts';
import type { PressContext } from './context.ts';
import { pressCrew } from './crews.ts';
import { peoplePicked } from './people.ts';
import { pressStart, share } from './play/alone.ts';
import { showDebrief } from './play/debrief.ts';
import { tapOf } from './play/double-taps.ts';
import { showHint } from './play/hint.ts';
import { showLogbook, showReading } from './play/reading.ts';
import { askTable } from './play/table-request.ts';
import { pressedSurface, pressOf } from './reply.ts';
import { pressSetting } from './settings.ts';
import { pressTables } from './tables/list.ts';
import { answerOffer, makeOffer } from './tables/offers.ts';
import { invitePeople, showOptions } from './tables/options.ts';
import { resume } from './tables/placing.ts';
import { pressBringTraining } from './tables/trainings.ts';

function atTable(context: PressContext, press: TablePress): Promise<unknown> {
  const { tableId, board, undos, request } = press;
  const { interaction, doubleTaps } = context;
  // Within a debrief no press does harm, and people step through its tricks quickly.
  const isPaging = request.type === 'debrief' && (request.page !== 'verdict' || request.trick > 0);
  const isSlip =
    !isPaging &&
    pressedSurface(interaction) &&
    doubleTaps.isSecondHalf(interaction.user.id, tapOf(interaction), request);
  // A fresh panel would close what the first tap has opened, so only a move that was not made is spoken of.
  if (isSlip && request.type !== 'move' && request.type !== 'select') return context.reply.defer('pressed');
  if (isSlip)
    return askTable(context, { tableId, board, intent: { type: 'look' }, reason: message('double-tap') });
  if (request.type === 'bring-training') return pressBringTraining(context, tableId, board);
  if (request.type === 'read') return showReading(context, press, request.what);
  if (request.type === 'debrief') return showDebrief(context, press, request);
  if (request.type === 'options' && Object.keys(request.options).length === 0)
    return showOptions(context, tableId);
  // The pace has a button on the lobby too, which is redrawn like any board.
  if (request.type === 'options' && pressedSurface(interaction))
    return showOptions(context, tableId, request);
  if (request.type === 'pick-invited') return invitePeople(context, tableId, peoplePicked(interaction));
  if (request.type === 'pick-receiver') return makeOffer(context, tableId, peoplePicked(interaction)[0]);
  if (request.type === 'answer-offer') return answerOffer(context, tableId, request);
  if (request.type === 'resume') return resume(context, tableId);
  if (request.type === 'hint') return showHint(context, press);
  return askTable(context, { tableId, board, undos, intent: request });
}

async function privacy(
  { interaction, reply, tables, sweeper, style }: PressContext,
  step: Extract<Press, { to: 'privacy' }>['step'],
) {
  const writer = writerFor(style);
  if (step === 'ask') return reply.update(forgetQuestion(writer));
  if (step === 'export') {
    const pieces = exportData(tables.store, interaction.user.id);
    const file = { name: 'my-data.json', pieces, limit: interaction.attachmentSizeLimit };
    return reply.privately(await exportScreen(writer.text('privacy-export.done'), file, writer));
  }
  await forget(tables, interaction.user.id);
  sweeper.wake();
  return reply.update(remark(writer.text('privacy-forget.done')));
}

/** Away from a table too, a button that changes or posts something may have come to be under a finger. */
function isSecondHalf({ interaction, doubleTaps }: PressContext, press: Press): boolean {
  const isPaging = press.to === 'draft' && typeof press.step === 'number';
  if (isPaging || !['share', 'start', 'privacy', 'disband', 'undo', 'draft'].includes(press.to)) return false;
  return doubleTaps.isSecondHalf(interaction.user.id, tapOf(interaction), { type: press.to });
}

/** A button, or a choice from a menu. */
export async function onPress(context: PressContext): Promise<unknown> {
  const { interaction, reply, style } = context;
  const press = pressOf(interaction) ?? refuse('unknown-button');
  if (isSecondHalf(context, press)) return reply.defer('pressed');
  switch (press.to) {
    case 'table':
      return atTable(context, press);
    case 'tables':
      return pressTables(context, press);
    case 'logbook':
      return showLogbook(context, press.crewId, press.game, press.page);
    case 'settings':
      return pressSetting(context, press);
    case 'rules': {
      const [page, ...others] = press.pages.flatMap((key) => pageAt(key) ?? []);
      return reply.update(pageScreen(page ?? refuse('unknown-button'), others, style));
    }
    case 'share':
      return share(context, press.day);
    case 'start':
      return pressStart(context, press.what);
    case 'privacy':
      return privacy(context, press.step);
    case 'disband':
    case 'undo':
    case 'draft':
      return pressCrew(context, press);
  }
}
