/** Four seats, each with every colour. Seat 0 is the commander. */
export const FOUR_HANDS = [
  'P9 P1 B1 B2 B3 G1 G2 G3 Y1 R4',
  'P2 P3 B4 B5 G4 G5 Y2 Y3 Y4 R1',
  'P4 P5 P6 B6 B7 G6 G7 Y5 Y6 R2',
  'P7 P8 B8 B9 G8 G9 Y7 Y8 Y9 R3',
].map((hand) => hand.split(' '));
