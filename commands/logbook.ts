import { SlashCommandBuilder } from '@discordjs/builders';
import { ButtonStyle, InteractionContextType } from 'discord.js';
import type { Command, CommandContext } from '../src/discord/inbound/command.ts';
import { showLogbook } from '../src/discord/inbound/reading.ts';
import { crewsLine, recordedText } from '../src/discord/screens/logbook/logbook.ts';
import { ACCENTS, button, container, remark } from '../src/discord/screens/parts.ts';
import { asText } from '../src/discord/screens/text.ts';
import { logbookCsv } from '../src/logbook/csv.ts';
import { CAMPAIGNS, nextMission } from '../src/logbook/lines.ts';
import {
  type CrewQuery,
  crewNamesLike,
  lookUpCrew,
  recordResult,
  rename,
  requireCrew,
} from '../src/runtime/crews.ts';
import { requireMember } from '../src/tables/lobby/crew.ts';
import { campaignIn, crewOption, enquiryOf, gameIn, gameOption, suggestCrewOrMission } from './options.ts';

const whichCrew = crewOption('Which crew (default: the one you last played with)');

const OPEN_TO_ALL = ['show', 'export'];

const SUBCOMMANDS: Record<string, (call: CommandContext, enquiry: CrewQuery) => Promise<unknown>> = {
  async show(call, enquiry) {
    const { db } = call.tables.context();
    const crew = enquiry.crew === null ? await lookUpCrew(db, enquiry) : await requireCrew(db, enquiry);
    if (crew) return showLogbook(call, crew.id, gameIn(call.interaction), 0);
    const crews = crewsLine(await crewNamesLike(db, enquiry));
    return call.reply.privately(remark(`You are in no crew here yet: \`/play\` starts one.\n${crews}`));
  },

  async record({ interaction, tables, reply }, enquiry) {
    const { options } = interaction;
    const result = {
      game: campaignIn(interaction),
      mission: options.getInteger('mission', true),
      attempts: options.getInteger('attempts') ?? 1,
      won: options.getBoolean('won') ?? true,
      distress: options.getBoolean('distress') ?? false,
    };
    const recorded = await recordResult(tables, enquiry, result);
    const next = await nextMission(tables.context().db, recorded.crew.id, recorded.game);
    return reply.privately(remark(recordedText(result, recorded, next)));
  },

  async export({ tables, reply }, enquiry) {
    const { db } = tables.context();
    const crew = await requireCrew(db, enquiry);
    const file = { name: 'logbook.csv', data: Buffer.from(await logbookCsv(db, crew)) };
    return reply.privately(
      container(ACCENTS.rest, `Every attempt of **${asText(crew.name)}**, in all three games.`, file),
    );
  },

  async rename({ interaction, tables, reply }, enquiry) {
    const name = await rename(tables.context().db, enquiry, interaction.options.getString('name', true));
    return reply.privately(remark(`The crew is now called **${asText(name)}**.`));
  },

  async disband({ tables, reply }, enquiry) {
    const crew = await requireCrew(tables.context().db, enquiry);
    requireMember(crew, [enquiry.person]);
    const confirm = button({
      label: 'Disband',
      press: { to: 'disband', crewId: crew.id },
      style: ButtonStyle.Danger,
    });
    return reply.privately(
      remark(
        `This deletes **${asText(crew.name)}** and its logbook, for all its members and for good.`,
        confirm,
      ),
    );
  },
};

export const logbook: Command = {
  data: new SlashCommandBuilder()
    .setName('logbook')
    .setDescription('A crew’s record')
    .setContexts(InteractionContextType.Guild)
    .addSubcommand((sub) =>
      sub
        .setName('show')
        .setDescription('Show a crew’s missions and totals, and list this server’s crews')
        .addStringOption(whichCrew)
        .addStringOption(gameOption('Which game (default: the one it last played)')),
    )
    .addSubcommand((sub) =>
      sub
        .setName('record')
        .setDescription('Enter or correct a mission that you played with real cards')
        .addIntegerOption((option) =>
          option.setName('mission').setDescription('The mission').setRequired(true).setAutocomplete(true),
        )
        .addIntegerOption((option) =>
          option.setName('attempts').setDescription('Deals played (default: 1). 0 strikes the mission out'),
        )
        .addBooleanOption((option) =>
          option.setName('distress').setDescription('You used the distress signal, which adds one attempt'),
        )
        .addBooleanOption((option) => option.setName('won').setDescription('You completed it (default: yes)'))
        .addStringOption(crewOption('Which crew, or a name for a new one'))
        .addStringOption(gameOption('Which campaign (default: the one it last played)', CAMPAIGNS)),
    )
    .addSubcommand((sub) =>
      sub
        .setName('export')
        .setDescription('Get every attempt as a spreadsheet (CSV)')
        .addStringOption(whichCrew),
    )
    .addSubcommand((sub) =>
      sub
        .setName('rename')
        .setDescription('Give your crew another name')
        .addStringOption((option) => option.setName('name').setDescription('The new name').setRequired(true))
        .addStringOption(whichCrew),
    )
    .addSubcommand((sub) =>
      sub.setName('disband').setDescription('Delete your crew and its logbook').addStringOption(whichCrew),
    ),

  async execute(call) {
    const { interaction } = call;
    return SUBCOMMANDS[interaction.options.getSubcommand()]?.(call, enquiryOf(interaction));
  },

  suggest: (interaction, services) =>
    suggestCrewOrMission(interaction, services, !OPEN_TO_ALL.includes(interaction.options.getSubcommand())),
};
