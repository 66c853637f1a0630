import {
  actions,
  apply,
  awaiting,
  chance,
  DECK,
  newAttempt,
  planFor,
  seeded,
  stepOf,
  turnOf,
} from '../../src/rules/index.ts';
import { loadCatalog } from '../../src/text/locales.ts';
import { applied } from '../support/random-play.ts';

const english = loadCatalog();

export const cards = (text) => (text ? text.split(/\s+/) : []);
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Ed'];
export const spoken = (said, game = 'planet-nine') =>
  english.format(said, { game, names: NAMES, escape: String });

const shown = (value) =>
  Array.isArray(value) ? value.map(shown).join(',') : value.id ? `(${noted(value)})` : value;

/** A message on one line, as its id and arguments: "illegal-not-held seat=1 card=P2". */
export const noted = ({ id, args = {} }) =>
  [
    id,
    ...Object.entries(args)
      .map(([key, value]) => `${key}=${shown(value)}`)
      .filter((pair) => !pair.endsWith('=')),
  ].join(' ');

/** Hands that start with the cards named, filled up from the rest of the deck. The last seat gets any extra card. */
export function handsWith(...named) {
  const hands = named.map(cards);
  const rest = DECK.filter((card) => !hands.flat().includes(card));
  const size = Math.floor(DECK.length / hands.length);
  return hands.map((hand, seat) => [
    ...hand,
    ...rest.splice(0, seat === hands.length - 1 ? 40 : size - hand.length),
  ]);
}

/** Ana commands, and everyone can follow every colour twice. */
export const FOUR_HANDS = [
  'P1 P5 P9 B1 B5 G1 G5 Y1 Y5 R4',
  'P2 P6 B2 B6 B9 G2 G6 Y2 Y6 R1',
  'P3 P7 B3 B7 G3 G7 G9 Y3 Y7 R2',
  'P4 P8 B4 B8 G4 G8 Y4 Y8 Y9 R3',
].map(cards);

/** One attempt, played by hand. */
export class Table {
  state;
  random = seeded(1);

  /** What `deal` leaves out is dealt at random; four players get `FOUR_HANDS`. */
  constructor(choice, deal = {}, held = []) {
    const plan = planFor({ game: 'planet-nine', players: 4, ...choice });
    this.state = newAttempt(plan, held);
    this.do({
      ...chance(this.state, this.random),
      ...(plan.players === 4 && { hands: FOUR_HANDS }),
      ...deal,
    });
  }

  get phase() {
    return stepOf(this.state).phase;
  }
  get awaiting() {
    return awaiting(this.state);
  }
  get owners() {
    return this.state.tasks.map((task) => task.owner);
  }
  get news() {
    return this.state.news.map(noted);
  }
  get reason() {
    return this.state.ending && noted(this.state.ending.reason);
  }

  do(action) {
    this.state = applied(this.state, action);
    return this;
  }

  move(seat, type, fields = {}) {
    return this.do({ type, seat, ...fields });
  }

  /** One field of each move of this type that the seat may make. */
  choices(seat, type, field) {
    return actions(this.state, seat)
      .filter((move) => move.type === type)
      .map((move) => (field ? move[field] : move));
  }

  refusal(seat, type, fields = {}) {
    return noted(apply(this.state, { type, seat, ...fields }).refusal);
  }

  luck() {
    return this.do(chance(this.state, this.random));
  }

  /** Every awaited seat makes its first move, until the phase is reached. */
  until(phase) {
    while (this.phase !== phase) {
      this.do(chance(this.state, this.random) ?? actions(this.state, this.awaiting[0])[0]);
    }
    return this;
  }

  play(text) {
    for (const card of cards(text)) this.move(turnOf(this.state), 'play', { card });
    return this;
  }

  answer(...answers) {
    for (const answer of answers) this.move(this.awaiting[0], 'answer', { answer });
    return this;
  }

  vote(...votes) {
    for (const [seat, distress] of votes.entries()) this.move(seat, 'ready', { distress });
    return this;
  }
}
