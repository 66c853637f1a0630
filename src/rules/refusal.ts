import type { Action, Move } from './action.ts';
import { type Card, isTrump, suitOf } from './cards.ts';
import { handOf } from './hands.ts';
import { listed, type Phrase, suitName } from './phrase.ts';
import { hasRadio } from './radio.ts';
import type { Seat } from './seats.ts';
import { hasRow, rowsOf, type State } from './state.ts';
import { stepOf } from './step.ts';
import { barsCommander } from './tasks/tasks.ts';
import { following } from './trick.ts';

const waitingFor = (seats: readonly Seat[]): Phrase =>
  `the crew is waiting for ${listed(seats.map((seat) => `{${seat}}`))}`;

function whyNotRadio(state: State, seat: Seat, card: Card): Phrase {
  if (!hasRadio(state, seat)) return 'You have no {radio} token to use.';
  if (isTrump(card)) return 'A {trump} cannot be shown by {radio}.';
  if (state.calls.some((call) => call.card === card)) return `{${card}} is already on show.`;
  if (rowsOf(state.armed, seat).some((play) => play.card === card)) return `{${card}} is already armed.`;
  return `{${card}} is not your highest, lowest or only card of its colour.`;
}

function whyNotCard(
  state: State,
  { type, seat, card }: Extract<Move, { card: Card }>,
  awaited: boolean,
): Phrase | null {
  // Checked first, and alike for every card not held, so that a refusal tells nothing of other hands.
  if (!handOf(state, seat).includes(card)) return `{${seat}} does not hold {${card}}.`;
  if (type === 'radio') return whyNotRadio(state, seat, card);
  if (type === 'send') return awaited && isTrump(card) ? 'A {trump} cannot be passed.' : null;
  const lead = state.trick[0];
  if (type === 'ahead' && (!lead || hasRow(state.trick, seat))) {
    return 'A card can be chosen ahead only for a trick that has been led, before you play to it.';
  }
  const follows = following(handOf(state, seat), state.trick).includes(card);
  if (!lead || follows || (type === 'play' && !awaited)) return null;
  const suit = suitName(suitOf(lead.card), state.plan.game);
  return `{${seat}} must follow suit with a ${suit}, and cannot play {${card}}.`;
}

function whyNotMove(state: State, move: Move, awaited: boolean): Phrase | null {
  if ('card' in move) return whyNotCard(state, move, awaited);
  switch (move.type) {
    case 'take': {
      const task = state.tasks.find(({ id, faceUp }) => faceUp && id === move.task);
      if (!task) return null;
      if (task.owner !== null) return `{${task.owner}} has already taken that task.`;
      const barred = move.seat === state.roles.commander && barsCommander(move.task);
      return barred ? "That task cannot be the {commander}'s." : null;
    }
    case 'ready':
      return stepOf(state).phase === 'ready' && hasRow(state.votes, move.seat)
        ? 'You have already answered.'
        : null;
    case 'pause':
      return hasRow(state.holds, move.seat)
        ? 'The next lead already waits for you.'
        : 'A pause is for a player who can use the {radio} before another seat leads.';
    case 'resume':
      return 'The lead is not waiting for you.';
    case 'disarm':
      return 'You have no card armed.';
    case 'take-back':
      return 'You have no card chosen ahead.';
    default:
      return null;
  }
}

/** Why an action is not legal, in words that tell the seat nothing that it does not know. */
export function whyNot(state: State, action: Action, awaiting: readonly Seat[]): Phrase {
  if (state.ending) return 'This attempt is over.';
  if (!('seat' in action) || awaiting.length === 0) return 'That cannot be done now.';
  const awaited = awaiting.includes(action.seat);
  const general = awaited
    ? 'That is not one of your choices now.'
    : `It is not your turn: ${waitingFor(awaiting)}.`;
  return whyNotMove(state, action, awaited) ?? general;
}
