// Goals about how particular cards are played.

import { message } from '../../../message.ts';
import { type Card, isTrump, rankOf } from '../../cards.ts';
import type { Seat } from '../../seats.ts';
import { winningPlay } from '../../trick.ts';
import { quota } from '../demands.ts';
import { lengthOf, type Verdict } from '../facts.ts';
import { type Cards, type Goal, includes } from '../goal.ts';
import { kindsOf, named, wins } from '../needs.ts';
import { withTurns } from '../schedules.ts';
import { stillOut, type Tally, trickGain } from '../tally.ts';
import type { GoalOf, RulesFor, Subject } from './kind.ts';
import { failed, metIf, outOfTricks } from './verdicts.ts';

export type PlayGoal<Who> =
  /** The seat (`null`: every seat) leads no trick with one of these. */
  | { readonly type: 'never-lead'; readonly who: Who | null; readonly of: Cards }
  /** The card is in the last trick: won by the seat, or (`null`) as the very last card played. */
  | { readonly type: 'finale'; readonly who: Who | null; readonly card: Card }
  /** Every trump in the deck wins a trick; if `rising`, from the lowest up. */
  | { readonly type: 'trumps-win'; readonly rising: boolean };

export function neverLeads<Who extends Subject = never>(who: Who | null, of: Cards): Goal<Who> {
  return { type: 'never-lead', who, of };
}

export function finale<Who extends Subject = never>(who: Who | null, last: Card): Goal<Who> {
  return { type: 'finale', who, card: last };
}

export const trumpsWin = ({ rising }: { rising: boolean }): Goal<never> => ({ type: 'trumps-win', rising });

function judgeLeads({ who, of }: GoalOf<'never-lead'>, tally: Tally): Verdict {
  for (const lead of [...tally.tricks.map(([first]) => first), tally.lead]) {
    if (lead && (who === null || lead.seat === who) && includes(of, lead.card)) {
      return failed(message(who === null ? 'failed-crew-lead' : 'failed-lead', { ...lead, of: kindsOf(of) }));
    }
  }
  const banned = stillOut(tally, of).length;
  if (tally.left === 0 || banned === 0) return metIf(true);

  const leader = tally.winners.at(-1);
  if (leader === undefined) return metIf(false);
  const leadsNext = who === null || who === leader;
  if (leadsNext && banned === tally.out.length)
    return failed(message('failed-no-lead-left', { seat: leader, of: kindsOf(of) }));
  return metIf(!leadsNext && tally.left === 1);
}

function finaleVerdict({ who, card }: GoalOf<'finale'>, tally: Tally): Verdict {
  const turn = tally.tricks.findIndex((trick) => trick.some((play) => play.card === card)) + 1;
  if (turn === 0) {
    if (tally.left === 0) return failed(message('failed-finale-unplayed', { card }));
    if (who === null || trickGain(tally, who).most > 0) return metIf(false);
    return outOfTricks(tally, who, message('need-finale', { card }));
  }
  if (turn < lengthOf(tally)) return failed(message('failed-finale-early', { card }));

  const last = tally.taken.at(-1);
  if (!last || (who === null ? last.card === card : last.seat === who)) return metIf(true);
  return failed(
    who === null
      ? message('failed-last-card', { played: last.card, card })
      : message('failed-task-card', { seat: who, other: last.seat, card }),
  );
}

function judgeFinale(goal: GoalOf<'finale'>, tally: Tally): Verdict {
  const verdict = finaleVerdict(goal, tally);
  return verdict.status === 'failed' ? { ...verdict, card: goal.card } : verdict;
}

function judgeTrumps({ rising }: GoalOf<'trumps-win'>, tally: Tally): Verdict {
  let waiting = tally.deck.filter(isTrump);
  for (const trick of tally.tricks) {
    const winner = winningPlay(trick).card;
    if (!isTrump(winner)) continue;
    const beaten = trick.find(({ card }) => isTrump(card) && card !== winner);
    if (beaten) return failed(message('failed-trump-beaten', { winner, card: beaten.card }));
    const skipped = rising && waiting.find((card) => rankOf(card) < rankOf(winner));
    if (skipped) return failed(message('failed-trump-early', { winner, card: skipped }));
    waiting = waiting.filter((card) => card !== winner);
  }
  if (waiting.length <= tally.left) return metIf(waiting.length === 0);
  return failed(
    message(tally.left > 0 ? 'failed-trumps-too-late' : 'failed-trumps-idle', { cards: waiting }),
  );
}

export const PLAY_RULES: RulesFor<PlayGoal<Seat>['type']> = {
  'never-lead': {
    judge: judgeLeads,
    progress: () => [],
    describe: ({ who, of }) =>
      who === null
        ? message('goal-nobody-leads', { of: kindsOf(of) })
        : message('goal-never-leads', { who: named(who), of: kindsOf(of) }),
    demands: () => ({}),
  },
  finale: {
    judge: judgeFinale,
    progress: () => [],
    describe: ({ who, card }) =>
      who === null ? message('goal-last-card', { card }) : wins(who, message('need-finale', { card })),
    demands: ({ card }, { length }) => ({
      schedules: withTurns({ wins: ['last'], loses: [] }, length),
      quotas: [quota({ cards: [card] }, 1)],
    }),
  },
  'trumps-win': {
    judge: judgeTrumps,
    progress(_, { tricks }) {
      const winners = tricks.map((trick) => winningPlay(trick).card).filter(isTrump);
      return [message('progress-trumps', { ranks: winners.map(rankOf) })];
    },
    describe: ({ rising }) => message(rising ? 'goal-trumps-win-rising' : 'goal-trumps-win'),
    demands: () => ({}),
  },
};
