// Presses about a crew and its logbook, and what waits to be told of them.

import type { BaseInteraction } from 'discord.js';
import type { Author } from '../../crews/amendment.ts';
import { message } from '../../message.ts';
import { undo, undoable } from '../../runtime/crews/amendments.ts';
import { disband } from '../../runtime/crews/crews.ts';
import { confirmDraft, reopenSheet } from '../../runtime/crews/results.ts';
import type { CrewPress } from '../custom-id.ts';
import {
  ANNOUNCED_AT_ONCE,
  amendmentLine,
  announcement,
  LISTED_AT_ONCE,
  undoList,
} from '../screens/logbook/amendments.ts';
import { amendedScreen, enteredScreen } from '../screens/logbook/answers.ts';
import { sheetPreview } from '../screens/logbook/drafts.ts';
import { remark } from '../screens/parts.ts';
import { writerFor } from '../screens/writer.ts';
import { scopeOf } from './channel.ts';
import type { CommandContext } from './command.ts';
import type { PressContext } from './context.ts';
import { actorOf, isModerator } from './people.ts';

export const authorOf = (interaction: BaseInteraction): Author => ({
  ...actorOf(interaction),
  moderates: isModerator(interaction) ? interaction.guildId : null,
});

async function answer(
  { interaction, reply, tables, style }: PressContext,
  press: CrewPress,
): Promise<unknown> {
  const person = authorOf(interaction);
  const writer = writerFor(style);
  if (press.to === 'disband') {
    const amendment = await disband(tables, press.crewId, person);
    return reply.update(
      amendedScreen([message('logbook-disband.done', { crew: amendment.crewName })], amendment, writer),
    );
  }
  if (press.to === 'undo') {
    const done = await undo(tables, press.amendmentId, person);
    // Whoever is back in a crew was not told what happened to it meanwhile.
    const isBack = done.member?.id === person.id;
    const scope = (await tables.store.findStoredCrew(done.crewId))?.scope ?? scopeOf(interaction);
    const left =
      press.isListed || isBack ? await undoable(tables, { scope, person, crew: null }, LISTED_AT_ONCE) : [];
    if (press.isListed) return reply.update(undoList(left, person.id, writer, done));
    // An announcement may have other buttons, so it stays as it is.
    return reply.privately(
      left.length > 0
        ? undoList(left, person.id, writer, done)
        : remark(writer.text(amendmentLine(done, person.id))),
    );
  }
  const { draftId, step, crewId } = press;
  if (step === 'confirm')
    return reply.update(enteredScreen(await confirmDraft(tables, draftId, crewId, person), writer));
  if (step !== 'cancel')
    return reply.update(sheetPreview(await reopenSheet(tables, draftId, person), style, step));
  const wasWaiting = await tables.store.takeDraft(draftId, person.id);
  return reply.update(remark(writer.text(wasWaiting ? 'draft-cancel.done' : 'draft-gone')));
}

export const pressCrew = (context: PressContext, press: CrewPress): Promise<unknown> =>
  answer(context, press).finally(() => context.announcer.wake());

/** After a command's own answer: whatever no DM has told its caller. If this is lost too, it waits for the next. */
export async function showAnnouncements({
  interaction,
  reply,
  store,
  tables,
  style,
  log,
}: CommandContext): Promise<void> {
  const userId = interaction.user.id;
  try {
    const untold = await store.untoldAmendments(userId, ANNOUNCED_AT_ONCE + 1);
    if (!untold[0]) return;
    await reply.afterwards(announcement(untold, userId, style));
    await store.markTold(userId, untold[0], new Date(tables.context().now));
  } catch (err) {
    log.warn({ err }, 'An announcement could not be shown');
  }
}
