import type { MessageId } from '../../../message.ts';
import type { Game, Plan } from '../../../rules/index.ts';
import type { Writer } from '../writer.ts';

type NameIn<Id> = Id extends `topic-${infer Name}.title` ? Name : never;

/** The words are in locales/en/topics.ftl. */
export type TopicName = NameIn<MessageId>;

interface Topic {
  /** Where it is a rule, unless in every game. */
  readonly games?: readonly Game[];
  /** Whether a mission of those games needs it explained. */
  bearsOn?(plan: Plan): boolean;
}

const CAMPAIGNS = ['planet-nine', 'deep-sea'] as const;

const has = (phase: Plan['steps'][number]['phase']) => (plan: Plan) =>
  plan.steps.some((step) => step.phase === phase);

/** Where someone may meet the game for the first time. */
const isIntroduction = ({ game, mission }: Plan): boolean => mission === 1 || game === 'academy';

const TOPICS: Readonly<Record<TopicName, Topic>> = {
  basics: {},
  academy: { games: ['academy'], bearsOn: has('announce') },
  tricks: { bearsOn: isIntroduction },
  trumps: { bearsOn: isIntroduction },
  commander: {},
  tasks: { games: ['planet-nine'], bearsOn: ({ draw }) => 'count' in draw && draw.count > 0 },
  difficulty: { games: ['deep-sea'], bearsOn: ({ draw }) => 'difficulty' in draw },
  levels: { games: ['academy'] },
  announcing: { games: ['academy'] },
  tokens: { games: ['planet-nine'], bearsOn: ({ tokens }) => tokens.length > 0 },
  radio: { bearsOn: (plan) => isIntroduction(plan) || plan.radio.from > 1 },
  talking: {},
  advice: {},
  screen: {},
  'dead-zone': { games: CAMPAIGNS, bearsOn: ({ radio, twist }) => !radio.marks || twist === 'terrain' },
  rapture: {
    games: ['deep-sea'],
    bearsOn: ({ radio, twist }) => Boolean(radio.shared) || twist === 'terrain',
  },
  predictions: { games: ['deep-sea'] },
  distress: { games: CAMPAIGNS },
  choosing: { games: CAMPAIGNS, bearsOn: has('poll') },
  volunteers: { games: ['deep-sea'], bearsOn: has('volunteer') },
  'hand-over': { games: ['planet-nine'], bearsOn: ({ handOver }) => handOver },
  dummy: { bearsOn: ({ players }) => players === 2 },
  challenge: { games: ['planet-nine'], bearsOn: ({ challenge }) => challenge },
  campaign: { games: CAMPAIGNS },
  'slow-games': {},
  tables: {},
};

export const topicsOf = (game: Game): TopicName[] =>
  (Object.keys(TOPICS) as TopicName[]).filter((name) => TOPICS[name].games?.includes(game) ?? true);

export const topicsFor = (plan: Plan): TopicName[] =>
  topicsOf(plan.game).filter((name) => TOPICS[name].bearsOn?.(plan));

export const topicText = (name: TopicName, { text }: Writer): string =>
  `**${text(`topic-${name}.title`)}**\n${text(`topic-${name}`)}`;
