import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle, channelLink } from 'discord.js';
import { GAME_NAMES, type Plan } from '../../rules/index.ts';
import type { TableView, VoteView } from '../../tables/views.ts';
import type { Press, Request } from '../custom-id.ts';
import { ACCENTS, button, type Choice, link } from './parts.ts';
import { type Pen, timeOf } from './text.ts';
import type { BoardView } from './views.ts';

type Place = Pick<TableView, 'id' | 'board'>;

export const pressOn = ({ id, board }: Place, request: Request): Press => ({
  to: 'table',
  tableId: id,
  board,
  request,
});

export const tableButton = (
  table: Place,
  label: string,
  request: Request,
  more?: Partial<Choice>,
): ButtonBuilder => button({ label, press: pressOn(table, request), ...more });

export const primary = { style: ButtonStyle.Primary } as const;

/** The channel rather than the message: a board is posted anew from time to time, but always near the bottom. */
export const boardLink = ({ place: { guildId, channelId } }: Pick<BoardView, 'place'>): ButtonBuilder =>
  link('Go to the board', channelLink(channelId, guildId));

/** "Mission 12", or what stands in for it. */
export function missionName({ game, mission, draw }: Plan, round?: number): string {
  if (mission !== null) return `Mission ${mission}`;
  if (game === 'academy') return round ? `Round ${round}` : 'Training';
  return `Difficulty ${'difficulty' in draw ? draw.difficulty : 0}`;
}

export const titleOf = (plan: Plan, round?: number): string =>
  `${GAME_NAMES[plan.game]} · ${missionName(plan, round)}`;

export function accentOf({ game, attempt, closed }: TableView): number {
  const outcome = attempt?.view.ending?.outcome;
  if (outcome) return ACCENTS[outcome];
  return closed ? ACCENTS.rest : game === 'planet-nine' ? ACCENTS.space : ACCENTS.sea;
}

export function voteTally({ motion, ayes, needed }: VoteView, name: Pen['name']): string {
  const what =
    motion.kind === 'open-seat'
      ? `opening ${name(motion.seat)}’s seat`
      : { 'give-up': 'giving up this attempt', close: 'closing this table' }[motion.kind];
  return `🗳️ ${name(ayes[0] ?? 0)} proposes ${what}: ${ayes.length} of ${needed} agree.`;
}

export function voteLine(vote: VoteView, pen: Pen): string {
  const { passesAt } = vote;
  const deadline = passesAt === null ? '' : ` As the votes stand, it passes ${timeOf(passesAt, 'R')}.`;
  return voteTally(vote, pen.name) + deadline;
}

export const voteButtons = (table: Place, { since }: VoteView): ButtonBuilder[] => [
  tableButton(table, 'Agree', { type: 'vote', since, agrees: true }, { style: ButtonStyle.Danger }),
  tableButton(table, 'Refuse', { type: 'vote', since, agrees: false }),
];
