import type { Phrase, Plan } from '../../../rules/index.ts';

export interface Topic {
  readonly title: Phrase;
  readonly text: Phrase;
  /** Whether a mission needs it explained. */
  bearsOn?(plan: Plan): boolean;
}

const has = (phase: Plan['steps'][number]['phase']) => (plan: Plan) =>
  plan.steps.some((step) => step.phase === phase);

/** The rules, a topic at a time, in our own words. */
export const TOPICS: Readonly<Record<string, Topic>> = {
  basics: {
    title: 'How to play',
    text: [
      '- You win or lose together, and may not talk about your cards.',
      '- A mission gives out tasks, such as “Ana must win Blue 3”.',
      '- In a trick, each seat plays one card, of the colour led if it can.',
      '- The highest card of that colour wins them all, unless a {trump} was played. The winner leads next.',
      '- See that every task card ends up with its owner.',
      'Open a table with `/play`. For more, try `/rules topic:`.',
    ].join('\n'),
  },
  tricks: {
    title: 'Tricks and following suit',
    text: 'The leader plays any card. Everyone else must play that colour if they hold it, and otherwise may play anything. The highest card of the colour led wins the trick, unless a {trump} was played. The winner leads the next. Only this trick and the last one may be looked at.',
    bearsOn: ({ mission }) => mission === 1,
  },
  trumps: {
    title: '{Trump}s, the trumps',
    text: 'The four {trump}s are a suit of their own, and beat every colour. You may play one when you lead, when a {trump} was led, or when you cannot follow the colour. Whoever holds the 4 is the {commander}, and leads first.',
    bearsOn: ({ mission }) => mission === 1,
  },
  tasks: {
    title: 'Tasks',
    text: 'A card task is done when its owner wins the trick that holds that card, whoever played it. If anyone else wins it, the attempt is lost. Tasks are taken in turn, {commander} first.',
    bearsOn: ({ draw }) => 'count' in draw && draw.count > 0,
  },
  difficulty: {
    title: 'Deep Sea tasks and difficulty',
    text: 'Tasks are drawn until their difficulties add up to the mission’s. A number always means a colour card, and “with” or “using” names the card that wins the trick. With fewer tasks than seats you may pass, if enough seats follow you to take the rest.',
    bearsOn: ({ draw }) => 'difficulty' in draw,
  },
  tokens: {
    title: 'Order tokens',
    text: '① to ⑤: the task must be completed in that place, counting all tasks. › to ››››: these go in that order, and other tasks may come anywhere. Ω: the last task completed. Tasks won in one trick count in whichever order suits.',
    bearsOn: ({ tokens }) => tokens.length > 0,
  },
  radio: {
    title: '{Radio}',
    text: 'Once an attempt, between tricks, you may show a colour card as your highest, lowest or only one of its colour. Choose it at any time: in mid-trick it is armed, and shown as the trick ends. Pause makes the next lead wait for you.',
    bearsOn: ({ mission, radio }) => mission === 1 || radio.from > 1,
  },
  'dead-zone': {
    title: 'Dead zone and currents',
    text: 'A shown card must still be your highest, lowest or only one of its colour, but the crew is not told which.',
    bearsOn: ({ radio, twist }) => !radio.marks || twist === 'terrain',
  },
  rapture: {
    title: 'Rapture and terrain',
    text: 'In rapture the crew shares its tokens, two fewer than it has seats, and anyone may use several. In terrain missions a card is drawn before the deal: 1 to 3 is the usual sonar, 4 to 6 currents, 7 to 9 rapture.',
    bearsOn: ({ game, radio, twist }) =>
      game === 'deep-sea' && (Boolean(radio.shared) || twist === 'terrain'),
  },
  distress: {
    title: 'The distress signal',
    text: 'In the ready check, anyone may ask for everyone to pass one colour card left, or right. One no stops it; left against right, the {commander} decides. The logbook then counts one more attempt for the mission, however often you use it.',
  },
  choosing: {
    title: 'Questions and the {commander}’s choice',
    text: 'Some missions ask each player one question, all at once. Answer from your own hand and say nothing more. The {commander} then names a seat. When tasks are handed out one by one, no seat may end with two more than another.',
    bearsOn: has('poll'),
  },
  volunteers: {
    title: 'Volunteers',
    text: 'From the {commander}’s left, each player says yes or no, once. The first yes takes every task; where two are wanted, the first two share them. If too few say yes, the {commander} must.',
    bearsOn: has('volunteer'),
  },
  'hand-over': {
    title: 'Handing over a task',
    text: 'With five players, from mission 25 on, one task may change hands before trick 1. Propose it in the ready check; anyone may object.',
    bearsOn: ({ handOver }) => handOver,
  },
  dummy: {
    title: 'Two players and the dummy',
    text: 'The dummy is a third seat with seven stacks, each a face-up card on a face-down one (⁺). The {commander} takes its tasks and plays its cards, without discussion. It follows suit among its face-up cards, and has no {radio}.',
    bearsOn: ({ players }) => players === 2,
  },
  challenge: {
    title: 'The challenge for three',
    text: 'A harder game for three in Planet Nine, without the green cards and Rocket 1: ten tricks. Turn it on with `/table options`.',
    bearsOn: ({ challenge }) => challenge,
  },
  academy: {
    title: 'Deep Sea Academy',
    text: 'Each player holds four secret tasks, of levels 1 to 4. After each deal you may announce one, if its level is above any announced so far; the highest is played. Its owner must do it and win exactly as many tricks as its level. A failed task goes back to its owner. Finish them all with as few failures as you can. The sonar tokens are shared.',
    bearsOn: has('announce'),
  },
  'slow-games': {
    title: 'Playing over days',
    text: 'When you are away you get one DM for your turn, and can play from it. `/turns` lists the tables that wait for you, and `/settings` has quiet hours. `/table` can hand over your seat, open an absent player’s, or move the table.',
  },
};
