import { ButtonStyle } from 'discord.js';
import { DAY } from '../../../clock.ts';
import { KEPT_AFTER_REMOVAL } from '../../../runtime/privacy.ts';
import { ACCENTS, button, container, lines, type Payload, remark } from '../parts.ts';

export const PRIVACY: Payload = remark(
  lines(
    '### What this bot keeps',
    '- Your Discord id and display name, your `/settings`, and the id of your DM with the bot.',
    '- Your crews, your seats, when you last pressed, and the cards and moves of your games.',
    '- Nothing of what anyone writes: it cannot read messages.',
    `A server’s data is deleted ${KEPT_AFTER_REMOVAL / DAY} days after it removes the bot. The bot’s host may also keep backups.`,
  ),
  button({ label: 'Export my data', press: { to: 'privacy', step: 'export' } }),
  button({ label: 'Forget me', press: { to: 'privacy', step: 'ask' }, style: ButtonStyle.Danger }),
);

export const FORGET_QUESTION: Payload = remark(
  'You will leave every table and crew, and your settings will be deleted. Logbooks keep their entries, without your name. This cannot be undone.',
  button({ label: 'Yes, forget me', press: { to: 'privacy', step: 'forget' }, style: ButtonStyle.Danger }),
);

export const FORGOTTEN: Payload = remark(
  'Done: the bot has forgotten you. Messages that it has already posted stay in Discord.',
);

export const dataFile = (data: object): Payload =>
  container(ACCENTS.rest, 'This is what the bot keeps about you.', {
    name: 'my-data.json',
    data: Buffer.from(JSON.stringify(data, null, 2)),
  });
