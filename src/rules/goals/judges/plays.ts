import { isTrump, rankOf } from '../../cards.ts';
import { winningPlay } from '../../trick.ts';
import { lengthOf, type Verdict } from '../facts.ts';
import { includes } from '../goal.ts';
import { stillOut, type Tally, trickGain } from '../tally.ts';
import { blank, oneOf, pluralOf } from '../wording.ts';
import { failed, type GoalOf, metIf, outOfTricks } from './verdicts.ts';

export function judgeLeads({ who, of }: GoalOf<'never-lead'>, tally: Tally): Verdict {
  for (const [lead] of tally.tricks) {
    if (lead && (who === null || lead.seat === who) && includes(of, lead.card)) {
      const ban = who === null ? 'nobody may lead' : 'was not allowed to lead';
      return failed(`${blank(lead.seat)} led ${blank(lead.card)}, but ${ban} ${oneOf(of)}`);
    }
  }
  const banned = stillOut(tally, of).length;
  if (tally.left === 0 || banned === 0) return metIf(true);

  const leader = tally.winners.at(-1);
  if (leader === undefined) return metIf(false);
  const leadsNext = who === null || who === leader;
  if (leadsNext && banned === tally.out.length)
    return failed(`${blank(leader)} has nothing to lead but ${oneOf(of)}`);
  return metIf(!leadsNext && tally.left === 1);
}

export function judgeFinale({ who, card }: GoalOf<'finale'>, tally: Tally): Verdict {
  const turn = tally.tricks.findIndex((trick) => trick.some((play) => play.card === card)) + 1;
  if (turn === 0) {
    if (tally.left === 0) return failed(`${blank(card)} was never played, but had to be in the last trick`);
    if (who === null || trickGain(tally, who).most > 0) return metIf(false);
    return outOfTricks(tally, who, `${blank(card)} in the last trick`);
  }
  if (turn < lengthOf(tally)) return failed(`${blank(card)} was played before the last trick`);

  const last = tally.taken.at(-1);
  if (!last || (who === null ? last.card === card : last.seat === who)) return metIf(true);
  return failed(
    who === null
      ? `the last card was ${blank(last.card)}, but had to be ${blank(card)}`
      : `${blank(last.seat)} won ${blank(card)}, which was ${blank(who)}'s task`,
  );
}

export function judgeTrumps({ rising }: GoalOf<'trumps-win'>, tally: Tally): Verdict {
  let waiting = tally.deck.filter(isTrump);
  for (const trick of tally.tricks) {
    const winner = winningPlay(trick).card;
    if (!isTrump(winner)) continue;
    const beaten = trick.find(({ card }) => isTrump(card) && card !== winner);
    if (beaten) return failed(`${blank(winner)} beat ${blank(beaten.card)}, which had to win a trick`);
    const skipped = rising && waiting.find((card) => rankOf(card) < rankOf(winner));
    if (skipped) return failed(`${blank(winner)} won a trick before ${blank(skipped)} did`);
    waiting = waiting.filter((card) => card !== winner);
  }
  if (waiting.length <= tally.left) return metIf(waiting.length === 0);
  const names = pluralOf({ cards: waiting });
  return failed(
    tally.left > 0 ? `too few tricks are left for ${names} to win one each` : `${names} won no trick`,
  );
}
