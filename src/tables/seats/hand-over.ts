// A hand-over is an offer: nobody is seated, or sent a DM, until they accept.

import { DAY } from '../../clock.ts';
import { message } from '../../message.ts';
import { asPerson, type Person } from '../../players/person.ts';
import type { Profile } from '../../players/profile.ts';
import { refuse } from '../../refusal.ts';
import type { Context } from '../context.ts';
import { requireAdmitted, whyRemoved } from '../host/admission.ts';
import { withAct } from '../reports/acts.ts';
import { withAlert } from '../reports/alerts.ts';
import { asPlayer, requireEligible, substitute, toLobby } from '../seating.ts';
import { findSeat, isMidAttempt, type Offer, playerAt, seatOf, type Table } from '../table.ts';

const OFFER_LIFE = DAY;

export const standingOffers = (table: Table, now: number): Offer[] =>
  table.offers.filter(({ from, since }) => playerAt(table, from) && now - since < OFFER_LIFE);

/** A player has one offer at a time. The host's own is as good as an invitation. */
export function offerSeat(table: Table, from: string, to: Person, now: number): Table {
  const isInvited = from === table.hostId || table.invited.some(({ id }) => id === to.id);
  if (whyRemoved(table, to.id) || (table.options.locked && !isInvited))
    refuse('not-admitted', { name: to.name });
  requireEligible(table, seatOf(table, from), to);
  const since = Math.max(now, ...table.offers.map((offer) => offer.since + 1));
  const others = table.offers.filter((offer) => offer.from !== from);
  return { ...table, offers: [...others, { from, to: asPerson(to), since }] };
}

/** Its receiver accepts or declines, and whoever made it may take it back. */
export function answerOffer(
  before: Table,
  actor: Person,
  { since, accepts }: { readonly since: number; readonly accepts: boolean },
  profile: Profile,
  context: Context,
): Table {
  const { now } = context;
  const offer = standingOffers(before, now).find((one) => one.since === since) ?? refuse('offer-over');
  const giver = playerAt(before, offer.from) ?? refuse('offer-over');
  const table = { ...before, offers: before.offers.filter((one) => one !== offer) };
  if (actor.id === giver.id && !accepts) return table;
  if (actor.id !== offer.to.id) refuse('offer-for-another', { name: offer.to.name });
  const answer = message(accepts ? 'confirm-handed-over' : 'alert-offer-declined', { name: actor.name });
  const told = withAlert(table, giver, { text: answer, people: [actor.id], offers: null }, now);
  if (!accepts) return told;

  // The host's offer opens a locked table, but not to someone whom they have removed since.
  if (giver.id !== table.hostId || whyRemoved(table, actor.id)) requireAdmitted(table, actor.id);
  const [seat, player] = [findSeat(table, giver.id), asPlayer(actor, profile, now)];
  requireEligible(table, seat, actor);
  // Back in the lobby, so that an attempt that has ended stays in the name of whoever played it.
  const seated = isMidAttempt(told)
    ? substitute(told, seat, player, context)
    : toLobby({ ...told, sitters: told.sitters.with(seat, player) });
  return withAct(seated, message('act-handed-over', { by: giver.name, name: actor.name }), [giver, actor]);
}
