import { SlashCommandBuilder } from '@discordjs/builders';
import type { Command } from '../src/discord/inbound/command.ts';
import { learn as showLesson } from '../src/discord/inbound/play/alone.ts';
import { LESSONS } from '../src/tables/alone/lessons.ts';
import { named } from './wording.ts';

export const learn: Command = {
  data: named(new SlashCommandBuilder(), 'learn', 'command-learn').addIntegerOption((option) =>
    named(option, 'lesson', 'command-learn.lesson').setMinValue(1).setMaxValue(LESSONS.length),
  ),
  execute: (context) => showLesson(context, context.interaction.options.getInteger('lesson')),
};
