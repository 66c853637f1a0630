import { linesOf, totalsOf } from '../../logbook/lines.ts';
import { CAMPAIGN_LENGTH, type Campaign, failedRounds, hasExchanged, isComplete } from '../../rules/index.ts';
import type { Queries } from '../../store/database/index.ts';
import { type Entry, entriesOf, missionsWon } from '../../store/logbook.ts';
import { bestScore } from '../../store/trainings.ts';
import { attemptAt, type Finale, type Table } from '../table.ts';

/** The last mission is an occasion, and so is the last one missing for a crew that played out of order. */
async function endsCampaign(db: Queries, crewId: string, game: Campaign, mission: number): Promise<boolean> {
  const length = CAMPAIGN_LENGTH[game];
  if (mission >= length) return mission === length;
  const won = (await missionsWon(db, crewId, game)).filter((one) => one <= length);
  return won.length === length - 1 && !won.includes(mission);
}

/** The figures to celebrate with, if this ending, which is not stored yet, completes a campaign or a training. */
export async function finaleOf(table: Table, db: Queries): Promise<Finale | null> {
  const { id, state, crew, training, marks, movedAt } = attemptAt(table);
  const { game, mission, players } = state.plan;
  if (state.ending?.outcome !== 'won') return null;
  if (game === 'academy') {
    if (!training || !isComplete(training.value)) return null;
    return {
      kind: 'training',
      score: failedRounds(training.value),
      crewBest: await bestScore(db, players, { id: crew.id }),
      serverBest: await bestScore(db, players, { guildId: table.guildId }),
    };
  }
  if (mission === null || !(await endsCampaign(db, crew.id, game, mission))) return null;
  const win: Entry = {
    id,
    game,
    mission,
    difficulty: null,
    outcome: 'won',
    distress: hasExchanged(state, 'distress'),
    count: 1,
    corrected: false,
    playedAt: new Date(movedAt),
    marks,
  };
  const entries = [...(await entriesOf(db, crew.id, game)), win];
  const { missions, attempts } = totalsOf(game, linesOf(entries));
  return { kind: 'campaign', missions, attempts };
}
