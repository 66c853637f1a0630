import type { Token } from '../goals/goal.ts';
import { sweeps } from '../goals/kinds/cards.ts';
import { trumpsWin } from '../goals/kinds/plays.ts';
import { balance } from '../goals/kinds/standings.ts';
import { neverUsing, noTrickWonBy, tricksWonBy, winsTricks } from '../goals/kinds/tricks.ts';
import { winsOnly, winsTurns } from '../goals/kinds/turns.ts';
import { atLeast, exactly, rank, suit, trump } from '../goals/selectors.ts';
import { DRAFT, fromTrick, type Mission, noMarks, poll } from './mission.ts';

const deadZone = noMarks;
const arrows = (count: number) => (['>', '>>', '>>>', '>>>>'] satisfies Token[]).slice(0, count);
const numbers = (count: number) => (['1', '2', '3', '4', '5'] satisfies Token[]).slice(0, count);

const decision = (tasks: number): Mission => ({
  tasks,
  faceDown: true,
  assign: poll('all-tasks', 'all-tasks', 'other'),
});

const distribution = (tasks: number): Mission => ({
  tasks,
  faceDown: true,
  assign: Array.from({ length: tasks }, () => poll('next-task', 'next-task', 'even')).flat(),
});

export const PLANET_NINE: Readonly<Record<number, Mission>> = {
  1: { tasks: 1 },
  2: { tasks: 2 },
  3: { tasks: 2, tokens: numbers(2) },
  4: { tasks: 3 },
  5: { assign: poll('health', 'chosen', 'other'), goals: [winsTricks('chosen', exactly(0))] },
  6: { tasks: 3, tokens: arrows(2), radio: deadZone },
  7: { tasks: 3, tokens: ['last'] },
  8: { tasks: 3, tokens: numbers(3) },
  9: { goals: [tricksWonBy(rank(1), atLeast(1))] },
  10: { tasks: 4 },
  11: {
    tasks: 4,
    tokens: ['1'],
    assign: [{ phase: 'name', to: 'chosen', among: 'other-player' }, DRAFT],
    radio: { silence: true },
  },
  12: { tasks: 4, tokens: ['last'], twist: 'draw' },
  13: { goals: [trumpsWin({ rising: false })] },
  14: { tasks: 4, tokens: arrows(3), radio: deadZone },
  15: { tasks: 4, tokens: numbers(4) },
  16: { goals: [noTrickWonBy(rank(9))] },
  17: { tasks: 2, goals: [noTrickWonBy(rank(9))] },
  18: { tasks: 5, radio: fromTrick(2) },
  19: { tasks: 5, tokens: ['1'], radio: fromTrick(3) },
  20: decision(2),
  21: { tasks: 5, tokens: numbers(2), radio: deadZone },
  22: { tasks: 5, tokens: arrows(4) },
  23: { tasks: 5, tokens: numbers(5), assign: [{ phase: 'tokens', move: 'swap' }, DRAFT] },
  24: distribution(6),
  25: { tasks: 6, tokens: arrows(2), radio: deadZone },
  26: { goals: [tricksWonBy(rank(1), atLeast(2))] },
  27: decision(3),
  28: { tasks: 6, tokens: ['1', 'last'], radio: fromTrick(3) },
  29: { goals: [balance(null)], radio: deadZone },
  30: { tasks: 6, tokens: arrows(3), radio: fromTrick(2) },
  31: { tasks: 6, tokens: numbers(3) },
  32: distribution(7),
  33: {
    assign: poll('duty', 'chosen', 'other'),
    goals: [winsTricks('chosen', exactly(1)), neverUsing('chosen', trump)],
  },
  34: { goals: [balance(null), winsTurns('commander', 1, 'last')] },
  35: { tasks: 7, tokens: arrows(3) },
  36: { ...distribution(7), tokens: numbers(2) },
  37: decision(4),
  38: { tasks: 8, radio: fromTrick(3) },
  39: { tasks: 8, tokens: arrows(3), radio: deadZone },
  40: { tasks: 8, tokens: numbers(3), assign: [{ phase: 'tokens', move: 'shift' }, DRAFT] },
  41: {
    assign: poll('duty', 'chosen', 'other'),
    goals: [winsOnly('chosen', 1, 'last'), neverUsing('chosen', trump)],
  },
  42: { tasks: 9 },
  43: distribution(9),
  44: { goals: [trumpsWin({ rising: true })] },
  45: { tasks: 9, tokens: arrows(3) },
  46: { assign: [{ phase: 'locate', card: 'P9' }], goals: [sweeps('chosen', suit('P'))] },
  47: { tasks: 10 },
  48: { tasks: 3, tokens: ['last'], twist: 'last-in-last-trick' },
  49: { tasks: 10, tokens: arrows(3) },
  50: {
    assign: [...poll('role', 'first', 'any'), { phase: 'name', to: 'last', among: 'any' }],
    goals: [winsOnly('first', 1, 2, 3, 4), winsOnly('last', 'last')],
  },
};

/** With five players, a task may be handed over from this mission on. */
export const HAND_OVER_FROM = 25;
