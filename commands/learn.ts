import { SlashCommandBuilder } from '@discordjs/builders';
import { learn as showLesson } from '../src/discord/inbound/alone.ts';
import type { Command } from '../src/discord/inbound/command.ts';
import { LESSONS } from '../src/tables/alone/lessons.ts';
import { named } from './wording.ts';

export const learn: Command = {
  data: named(new SlashCommandBuilder(), 'learn', 'command-learn').addIntegerOption((option) =>
    named(option, 'lesson', 'command-learn.lesson').setMinValue(1).setMaxValue(LESSONS.length),
  ),
  execute: (call) => showLesson(call, call.interaction.options.getInteger('lesson')),
};
