import { DECK, factsOf, lengthOf, type Play, type State, startingAt, turnOf } from '../../rules/index.ts';
import type { Position } from '../position.ts';
import { type BitPosition, bitPositionOf, type Code } from './bit-position.ts';
import { distanceOf } from './distance.ts';
import { forEachTrick } from './tricks.ts';

/** Each search keeps this many positions after each trick. Past these, clause learning is the quicker. */
const WIDTHS = [1, 4, 12];

interface Node {
  readonly live: readonly number[];
  readonly leader: number;
  readonly distance: number;
  /** The trick that led here. */
  readonly cards: readonly Code[];
  readonly parent: Node | null;
}

const isSame = (node: Node, live: readonly number[], leader: number): boolean =>
  node.leader === leader && node.live.every((cards, suit) => cards === live[suit]);

/** The most promising positions one trick on, the best first. */
function advance(bits: BitPosition, beam: readonly Node[], width: number): Node[] {
  const next: Node[] = [];
  let worst = Infinity;
  for (const parent of beam) {
    forEachTrick(bits, parent.live, parent.leader, (cards, leader, live) => {
      const distance = distanceOf(bits, live, leader);
      if (distance >= worst || next.some((node) => node.distance === distance && isSame(node, live, leader)))
        return;
      const place = next.findLastIndex((node) => node.distance <= distance) + 1;
      next.splice(place, 0, { live: [...live], leader, distance, cards: [...cards], parent });
      if (next.length > width) next.pop();
      if (next.length === width) worst = next[width - 1]?.distance ?? worst;
    });
  }
  return next;
}

function playsTo(state: State, { parent, cards }: Node): Play[] {
  if (!parent) return [];
  const seats = startingAt(state.order, state.order[parent.leader] ?? 0);
  const trick = cards.flatMap((code, place) => {
    const card = DECK[code];
    return card ? [{ seat: seats[place] ?? 0, card }] : [];
  });
  return [...playsTo(state, parent), ...trick];
}

/**
 * A quick look for a short win, where the goals are card tasks alone: a beam search over whole tricks.
 * Finding none proves nothing.
 */
export function quickWin(position: Position): Play[] | null {
  const { state } = position;
  const bits = bitPositionOf(position);
  if (!bits) return null;
  const root: Node = {
    live: bits.live,
    leader: state.order.indexOf(state.trick[0]?.seat ?? turnOf(state)),
    distance: 0,
    cards: [],
    parent: null,
  };
  for (const width of WIDTHS) {
    let beam = [root];
    for (let left = lengthOf(factsOf(state)) - state.tricks.length; left > 0; left--) {
      beam = advance(bits, beam, width);
      if (beam[0]?.distance === 0) return playsTo(state, beam[0]).slice(state.trick.length);
    }
  }
  return null;
}
