import { SlashCommandBuilder } from '@discordjs/builders';
import { requireMember } from '../src/crews/crew.ts';
import type { Command, CommandContext } from '../src/discord/inbound/command.ts';
import { showLogbook } from '../src/discord/inbound/reading.ts';
import { disbandQuestion, recordedScreen } from '../src/discord/screens/logbook/answers.ts';
import { crewsLine } from '../src/discord/screens/logbook/logbook.ts';
import { ACCENTS, container, lines, remark } from '../src/discord/screens/parts.ts';
import { writerFor } from '../src/discord/screens/writer.ts';
import { CAMPAIGNS } from '../src/logbook/lines.ts';
import {
  type CrewQuery,
  crewNamesLike,
  lookUpCrew,
  recordResult,
  rename,
  requireCrew,
} from '../src/runtime/crews.ts';
import { placeOf } from '../src/runtime/facts.ts';
import { exportLogbook } from '../src/runtime/logbook.ts';
import { campaignIn, crewOption, crewQueryOf, gameIn, gameOption, suggestCrewOrMission } from './options.ts';
import { named } from './wording.ts';

const whichCrew = crewOption('command-logbook.crew');

const OPEN_TO_ALL = ['show', 'export'];

const SUBCOMMANDS: Record<string, (call: CommandContext, query: CrewQuery) => Promise<unknown>> = {
  async show(call, query) {
    const { store } = call.tables;
    const crew = query.crew === null ? await lookUpCrew(store, query) : await requireCrew(store, query);
    if (crew) return showLogbook(call, crew.id, gameIn(call.interaction), 0);
    const { text } = writerFor(call.style);
    const crews = crewsLine(await crewNamesLike(store, query));
    return call.reply.privately(remark(lines(text('logbook-no-crew'), text(crews))));
  },

  async record({ interaction, tables, reply, style }, query) {
    const { options } = interaction;
    const result = {
      game: campaignIn(interaction),
      mission: options.getInteger('mission', true),
      attempts: options.getInteger('attempts') ?? 1,
      won: options.getBoolean('won') ?? true,
      distress: options.getBoolean('distress') ?? false,
    };
    const recorded = await recordResult(tables, query, result);
    const next = await placeOf(tables.store, recorded.crew.id, recorded.game);
    return reply.privately(recordedScreen(result, recorded, next, writerFor(style)));
  },

  async export({ tables, reply, style }, query) {
    const { store } = tables;
    const crew = await requireCrew(store, query);
    const file = { name: 'logbook.csv', data: Buffer.from(await exportLogbook(store, crew)) };
    return reply.privately(
      container(ACCENTS.rest, writerFor(style).text('logbook-exported', { crew: crew.name }), file),
    );
  },

  async rename({ interaction, tables, reply, style }, query) {
    const name = await rename(tables, query, interaction.options.getString('name', true));
    return reply.privately(remark(writerFor(style).text('logbook-renamed', { crew: name })));
  },

  async disband({ tables, reply, style }, query) {
    const crew = await requireCrew(tables.store, query);
    requireMember(crew, query.person);
    return reply.privately(disbandQuestion(crew, writerFor(style)));
  },
};

export const logbook: Command = {
  data: named(new SlashCommandBuilder(), 'logbook', 'command-logbook')
    .addSubcommand((sub) =>
      named(sub, 'show', 'command-logbook-show')
        .addStringOption(whichCrew)
        .addStringOption(gameOption('command-logbook-show.game')),
    )
    .addSubcommand((sub) =>
      named(sub, 'record', 'command-logbook-record')
        .addIntegerOption((option) =>
          named(option, 'mission', 'command-logbook-record.mission').setRequired(true).setAutocomplete(true),
        )
        .addIntegerOption((option) => named(option, 'attempts', 'command-logbook-record.attempts'))
        .addBooleanOption((option) => named(option, 'distress', 'command-logbook-record.distress'))
        .addBooleanOption((option) => named(option, 'won', 'command-logbook-record.won'))
        .addStringOption(crewOption('command-logbook-record.crew'))
        .addStringOption(gameOption('command-logbook-record.game', CAMPAIGNS)),
    )
    .addSubcommand((sub) => named(sub, 'export', 'command-logbook-export').addStringOption(whichCrew))
    .addSubcommand((sub) =>
      named(sub, 'rename', 'command-logbook-rename')
        .addStringOption((option) => named(option, 'name', 'command-logbook-rename.name').setRequired(true))
        .addStringOption(whichCrew),
    )
    .addSubcommand((sub) => named(sub, 'disband', 'command-logbook-disband').addStringOption(whichCrew)),

  async execute(call) {
    const { interaction } = call;
    return SUBCOMMANDS[interaction.options.getSubcommand()]?.(call, crewQueryOf(interaction));
  },

  suggest: (interaction, services) =>
    suggestCrewOrMission(interaction, services, !OPEN_TO_ALL.includes(interaction.options.getSubcommand())),
};
