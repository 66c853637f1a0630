import { ButtonStyle } from 'discord.js';
import type { Crew } from '../../../crews/crew.ts';
import type { Recorded, Result } from '../../../runtime/crews.ts';
import { button, lines, type Payload, remark } from '../parts.ts';
import type { Writer } from '../writer.ts';

/** Says all that was entered, and names a new crew as new, so that a slip of the finger shows at once. */
export function recordedScreen(result: Result, recorded: Recorded, next: number, { text }: Writer): Payload {
  const { mission, attempts, won, distress } = result;
  const entry = { crew: recorded.crew.name, game: recorded.game, mission, next };
  return remark(
    lines(
      attempts === 0
        ? text('logbook-struck-out', entry)
        : text('logbook-entered', { ...entry, attempts, won, distress }),
      recorded.isNewCrew && text('logbook-new-crew'),
    ),
  );
}

export const disbandQuestion = ({ id, name }: Crew, { text, label }: Writer): Payload =>
  remark(
    text('logbook-disband.question', { crew: name }),
    button({
      label: label('logbook-disband'),
      press: { to: 'disband', crewId: id },
      style: ButtonStyle.Danger,
    }),
  );
