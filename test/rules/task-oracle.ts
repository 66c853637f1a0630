import { DECK, following, pick, shuffled, winningPlay } from '../../src/rules/index.ts';

/** The tricks of a whole game, with no goal to stop it. A `favourite` seat tends to win them, to reach rare goals. */
export function randomGame(seats, random, favourite = random(seats * 2)) {
  const deck = shuffled(DECK, random);
  const hands = Array.from({ length: seats }, (_, seat) => deck.filter((_, index) => index % seats === seat));
  const captain = hands.findIndex((hand) => hand.includes('R4'));
  const tricks = [];
  for (
    let leader = captain;
    hands.every((hand) => hand.length > 0);
    leader = winningPlay(tricks.at(-1)).seat
  ) {
    const trick = [];
    for (const turn of hands.keys()) {
      const seat = (leader + turn) % seats;
      const legal = following(hands[seat], trick);
      const helpful = legal.filter((card) => winningPlay([...trick, { seat, card }]).seat === favourite);
      const card = pick(helpful.length > 0 ? helpful : legal, random);
      hands[seat] = hands[seat].filter((other) => other !== card);
      trick.push({ seat, card });
    }
    tricks.push(trick);
  }
  return { seats, captain, tricks };
}

const number = (card) => (card[0] === 'R' ? Number.NaN : Number(card[1]));
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Whether each of the 96 tasks holds after a whole game, worked out without the engine's goals. */
export function tasksMet({ seats, captain, tricks }, owner, prediction) {
  const winners = tricks.map((trick) => winningPlay(trick).seat);
  const counts = Array.from(
    { length: seats },
    (_, seat) => winners.filter((winner) => winner === seat).length,
  );
  const [n, others] = [counts[owner], counts.filter((_, seat) => seat !== owner)];
  const won = tricks
    .filter((_, index) => winners[index] === owner)
    .map((trick) => ({ by: winningPlay(trick).card, cards: trick.map(({ card }) => card) }));
  const pile = won.flatMap(({ cards }) => cards);
  const wins = winners.map((winner) => (winner === owner ? 'W' : '-')).join('');

  const of = (suit, cards = pile) => cards.filter((card) => card[0] === suit).length;
  const numbered = (...values) => pile.filter((card) => values.includes(number(card))).length;
  const has = (...cards) => cards.every((card) => pile.includes(card));
  const all = (fits) => won.some(({ cards }) => cards.map(number).every(fits));
  const sums = won.map(({ cards }) => total(cards.map(number)));
  const using = (value, prey) =>
    won.some(
      ({ by, cards }) =>
        number(by) === value && (!prey || cards.some((card) => card !== by && number(card) === prey)),
    );
  const trumped = (card) => won.some(({ by, cards }) => by[0] === 'R' && cards.includes(card));
  const leads = (suits) => tricks.some(([lead]) => lead.seat === owner && suits.includes(lead.card[0]));
  const pairs = (a, b) => won.some(({ cards }) => of(a, cards) > 0 && of(a, cards) === of(b, cards));

  // biome-ignore format: a table
  return {
    1: n > Math.max(...others), 2: n > total(others), 3: n < Math.min(...others),
    4: n > counts[captain], 5: n < counts[captain], 6: n === counts[captain],
    7: all((value) => value < 7), 8: all((value) => value > 5),
    9: using(6), 10: using(5), 11: using(3), 12: using(7, 5), 13: using(4, 8), 14: using(6, 6), 15: using(2),
    16: has('P3'), 17: has('Y1'), 18: has('B4'), 19: has('G6'),
    20: numbered(3) === 4, 21: numbered(5) >= 3, 22: numbered(9) >= 3, 23: numbered(7) >= 2,
    24: numbered(9) === 4, 25: numbered(6) === 3, 26: numbered(9) === 2,
    27: has('B1', 'B2', 'B3'), 28: has('B6', 'Y7'), 29: has('P5', 'Y6'), 30: has('G5', 'B8'), 31: has('B5', 'P8'),
    32: has('P9', 'Y8'), 33: has('P1', 'G7'), 34: has('Y9', 'B7'), 35: has('G3', 'Y4', 'Y5'),
    36: wins.endsWith('W') && won.at(-1).cards.includes('G2'),
    37: of('P') === 1 && of('G') === 1, 38: of('Y') >= 7, 39: of('P') >= 5, 40: of('G') === 2, 41: of('B') === 2,
    42: of('P') === 1, 43: of('P') === 0, 44: [...'PBGY'].every((suit) => of(suit) > 0), 45: [...'PBGY'].some((suit) => of(suit) === 9),
    46: all((value) => value % 2 === 0), 47: all((value) => value % 2 === 1),
    48: sums.some((sum) => sum > [23, 28, 31][seats - 3]), 49: sums.some((sum) => sum < [8, 12, 16][seats - 3]),
    50: sums.includes(22) || sums.includes(23),
    51: of('R') === 1, 52: of('R') === 1 && has('R1'), 53: of('R') === 1 && has('R2'), 54: has('R3'),
    55: of('R') === 2, 56: of('R') === 3, 57: of('R') === 0, 58: trumped('P7'), 59: trumped('G9'),
    60: !leads('PYB'), 61: !leads('PG'),
    62: of('G') === 0, 63: of('Y') === 0, 64: of('P') + of('B') === 0, 65: of('Y') + of('G') === 0,
    66: numbered(8, 9) === 0, 67: numbered(9) === 0, 68: numbered(5) === 0, 69: numbered(1) === 0, 70: numbered(1, 2, 3) === 0,
    71: /^----/.test(wins), 72: /^---/.test(wins), 73: /^-----/.test(wins), 74: n === 0, 75: !/WW/.test(wins),
    76: /W$/.test(wins), 77: /^WWW/.test(wins), 78: /^WW/.test(wins), 79: /^W/.test(wins), 80: /^W.*W$/.test(wins),
    81: /^-+W$/.test(wins), 82: /^W-+$/.test(wins), 83: n === 1, 84: n === 2, 85: /WW/.test(wins), 86: /WWW/.test(wins),
    87: n === 4, 88: /^-*WWW-*$/.test(wins), 89: /^-*WW-*$/.test(wins), 90: n === prediction, 91: n === prediction,
    92: of('P') > 0 && of('P') === of('Y'), 93: pairs('G', 'Y'), 94: pairs('P', 'B'), 95: of('Y') > of('B'), 96: of('P') > of('G'),
  };
}
