import type { Game } from '../game.ts';
import { type Plan, USUAL_RADIO } from '../plan.ts';
import { MAX_PLAYERS, seatsFor } from '../seats.ts';
import { MAX_DIFFICULTY } from '../tasks/draw.ts';
import { DEEP_SEA, OPEN_END, openEnd } from './deep-sea.ts';
import { DRAFT, type Mission } from './mission.ts';
import { HAND_OVER_FROM, PLANET_NINE } from './planet-nine.ts';

export type Campaign = Exclude<Game, 'academy'>;

/** The missions in the box. */
export const CAMPAIGN_LENGTH: Record<Campaign, number> = {
  'planet-nine': 50,
  'deep-sea': OPEN_END.mission - 1,
};

/** The highest mission that can be played: Deep Sea's open end lasts until the tasks give out. */
export const LAST_MISSION: Record<Campaign, number> = {
  'planet-nine': CAMPAIGN_LENGTH['planet-nine'],
  'deep-sea': OPEN_END.mission + MAX_DIFFICULTY - OPEN_END.difficulty,
};

export const MAX_ONE_OFF_DIFFICULTY = 30;

export interface Choice {
  readonly game: Game;
  readonly players: number;
  /** Without one, the plan has no goals of its own and the usual radio. */
  readonly mission?: number | null;
  /** For a one-off Deep Sea game. */
  readonly difficulty?: number;
  /** Counts only in Planet Nine with three players. */
  readonly challenge?: boolean;
  /** In the Academy: the box's five tokens, rather than one per player. */
  readonly allTokens?: boolean;
}

function missionOf({ game, mission, difficulty, players, allTokens }: Choice): Mission {
  if (game === 'academy')
    return { assign: [{ phase: 'announce' }], radio: { shared: allTokens ? MAX_PLAYERS : players } };
  if (mission === undefined || mission === null) return { difficulty };
  if (!Number.isInteger(mission) || mission < 1 || mission > LAST_MISSION[game]) {
    throw new RangeError(`There is no mission ${mission}: choose from 1 to ${LAST_MISSION[game]}.`);
  }
  return (game === 'planet-nine' ? PLANET_NINE : DEEP_SEA)[mission] ?? openEnd(mission);
}

export function planFor(choice: Choice): Plan {
  const { game, players } = choice;
  const row = missionOf(choice);
  const mission = game === 'academy' ? null : (choice.mission ?? null);
  const radio = row.radio === 'rapture' ? { shared: seatsFor(players) - 2 } : row.radio;
  return {
    game,
    mission,
    players,
    challenge: game === 'planet-nine' && players === 3 && choice.challenge === true,
    draw: row.difficulty ? { difficulty: row.difficulty } : { count: row.tasks ?? 0 },
    ...(row.fixed && { tasks: row.fixed }),
    tokens: row.tokens ?? [],
    faceDown: row.faceDown ?? false,
    steps: [
      { phase: 'deal' },
      ...(row.assign ?? [DRAFT]),
      { phase: 'ready' },
      { phase: 'steer' },
      { phase: 'distress' },
      { phase: 'tricks' },
    ],
    goals: row.goals ?? [],
    radio: { ...USUAL_RADIO, ...radio },
    distress: game !== 'academy',
    handOver: game === 'planet-nine' && players === MAX_PLAYERS && (mission ?? 0) >= HAND_OVER_FROM,
    ...(row.twist && { twist: row.twist }),
  };
}
