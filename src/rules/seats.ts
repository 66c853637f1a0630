/** A place at the table, counted from 0. The rules know seats, never people. */
export type Seat = number;

/**
 * The seats in playing order. It is 0, 1, 2… except with two players, where the dummy (seat 2) sits
 * on the commander's right whoever that is. So never add 1 to a seat: use `leftOf`.
 */
export type Order = readonly Seat[];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;

/** Two players have the dummy as a third seat. */
export const MIN_SEATS = 3;
export const seatsFor = (players: number): number => Math.max(players, MIN_SEATS);

/** Every seat in playing order, beginning with this one. */
export function startingAt(order: Order, seat: Seat): Seat[] {
  const index = order.indexOf(seat);
  return [...order.slice(index), ...order.slice(0, index)];
}

export const leftOf = (order: Order, seat: Seat): Seat => startingAt(order, seat)[1] ?? seat;
export const rightOf = (order: Order, seat: Seat): Seat => startingAt(order, seat).at(-1) ?? seat;
