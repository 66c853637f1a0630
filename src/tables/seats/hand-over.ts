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
import { asPlayer, isUndone, requireEligible, substitute, toLobby } from '../seating.ts';
import { findSeat, isMidAttempt, type Offer, type Player, playerAt, seatOf, type Table } from '../table.ts';

const OFFER_LIFE = DAY;

export const lapsesAt = ({ since }: Offer): number => since + OFFER_LIFE;

/** A lobby needs no open offer: anyone can join it. One lies in the future if the clock has been put back. */
export const standingOffers = (table: Table, now: number): Offer[] =>
  table.offers.filter(
    (offer) =>
      playerAt(table, offer.from) &&
      Math.abs(now - offer.since) < OFFER_LIFE &&
      (offer.to || (table.attempt && !isUndone(table))),
  );

export const withoutOffer = (table: Table, from: string): Table => ({
  ...table,
  offers: table.offers.filter((offer) => offer.from !== from),
});

/** A player has one offer at a time. */
function withOffer(table: Table, from: string, to: Person | null, now: number): Table {
  const since = Math.max(now, ...table.offers.map((offer) => offer.since + 1));
  return { ...table, offers: [...withoutOffer(table, from).offers, { from, to, since }] };
}

/** The host's own offer is as good as an invitation. */
export function offerSeat(table: Table, from: string, to: Person, now: number): Table {
  const isInvited = from === table.hostId || table.invited.some(({ id }) => id === to.id);
  if (whyRemoved(table, to.id) || (table.options.locked && !isInvited))
    refuse('not-admitted', { name: to.name });
  requireEligible(table, seatOf(table, from), to);
  return withOffer(table, from, asPerson(to), now);
}

/** An offer that names nobody, and so can be made where there is nobody to pick from. */
export function offerToAnyone(table: Table, from: string, now: number): Table {
  if (!table.attempt) refuse('still-in-lobby');
  if (isUndone(table)) refuse('seats-undone');
  return withOffer(table, from, null, now);
}

function handOver(before: Table, giver: Player, taker: Player, context: Context): Table {
  const seat = findSeat(before, giver.id);
  requireEligible(before, seat, taker);
  const text = message('confirm-handed-over', { name: taker.name });
  const alert = { text, people: [taker.id], offers: null };
  const table = withAlert(withoutOffer(before, giver.id), giver, alert, context.now);
  // Back in the lobby, so that an attempt that has ended stays in the name of whoever played it.
  const seated = isMidAttempt(table)
    ? substitute(table, seat, taker, context)
    : toLobby({ ...table, sitters: table.sitters.with(seat, taker) });
  return withAct(seated, message('act-handed-over', { by: giver.name, name: taker.name }), [giver, taker]);
}

/** The table with a newcomer in the seat that has been offered to anyone the longest, if there is one. */
export function takeOfferedSeat(table: Table, newcomer: Player, context: Context): Table | null {
  const offer = standingOffers(table, context.now).find(({ to }) => !to);
  const giver = offer && playerAt(table, offer.from);
  return giver ? handOver(table, giver, newcomer, context) : null;
}

/** Its receiver accepts or declines, and whoever made it may take it back. */
export function answerOffer(
  table: Table,
  actor: Person,
  { since, accepts }: { readonly since: number; readonly accepts: boolean },
  profile: Profile,
  context: Context,
): Table {
  const { now } = context;
  const { from, to } = standingOffers(table, now).find((one) => one.since === since) ?? refuse('offer-over');
  const giver = playerAt(table, from);
  if (!giver || !to) refuse('offer-over');
  if (actor.id === from && !accepts) return withoutOffer(table, from);
  if (actor.id !== to.id) refuse('offer-for-another', { name: to.name });
  if (!accepts) {
    const text = message('alert-offer-declined', { name: actor.name });
    return withAlert(withoutOffer(table, from), giver, { text, people: [actor.id], offers: null }, now);
  }
  // The host's offer opens a locked table, but not to someone whom they have removed since.
  if (from !== table.hostId || whyRemoved(table, actor.id)) requireAdmitted(table, actor.id);
  return handOver(table, giver, asPlayer(actor, profile, now), context);
}
