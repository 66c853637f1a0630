import type { MessageId } from '../../message.ts';
import type { Card, Game, Position, Seat } from '../../rules/index.ts';

type LessonText = Extract<MessageId, `lesson-${string}`>;

/** The player has seat 0. */
export interface Lesson {
  readonly name: 'follow' | 'win' | 'feed' | 'trump' | 'radio' | 'count';
  readonly game?: Game;
  readonly leader: Seat;
  /** By seat. A partner plays the first of these that the rules allow. */
  readonly hands: readonly (readonly Card[])[];
  readonly tasks: Position['tasks'];
  /** One partner shows a card, and plays in another order once the player has shown the one that they wait for. */
  readonly radio?: {
    readonly seat: Seat;
    readonly shows: Card;
    readonly awaits: Card;
    readonly hand: readonly Card[];
  };
  /** Why each wrong card is wrong; `radio` is for a wrong call. */
  readonly mistakes: Partial<Record<Card | 'radio', LessonText>>;
}

const because = (text: LessonText, ...cards: Card[]) => Object.fromEntries(cards.map((card) => [card, text]));

// biome-ignore format: a hand is read beside the others
export const LESSONS: readonly Lesson[] = [
  {
    name: 'follow',
    leader: 1,
    hands: [['B2', 'B8', 'G1', 'G3', 'G8'], ['B6', 'G5', 'Y1', 'Y2', 'Y3'], ['B4', 'Y9', 'Y4', 'Y5', 'Y6']],
    tasks: [{ id: 'B6', owner: 1 }, { id: 'G5', owner: 0 }],
    mistakes: { B8: 'lesson-follow.too-high', ...because('lesson-follow.too-low', 'G1', 'G3') },
  },
  {
    name: 'win',
    leader: 0,
    hands: [['P3', 'P9', 'Y6', 'Y9'], ['P5', 'G1', 'G2', 'Y8'], ['P7', 'Y2', 'Y3', 'G3']],
    tasks: [{ id: 'P5', owner: 0 }, { id: 'Y6', owner: 0 }],
    mistakes: { P3: 'lesson-win.too-low', Y6: 'lesson-win.too-soon' },
  },
  {
    name: 'feed',
    leader: 1,
    hands: [['B3', 'B6', 'G1', 'G3', 'G4'], ['B9', 'G2', 'B2', 'Y9', 'G9'], ['B1', 'G8', 'B7', 'Y4', 'Y5']],
    tasks: [{ id: 'B3', owner: 1 }, { id: 'G4', owner: 2 }],
    mistakes: { B6: 'lesson-feed.blue', ...because('lesson-feed.green', 'G1', 'G3') },
  },
  {
    name: 'trump',
    leader: 1,
    hands: [['P4', 'B2', 'B9', 'R1'], ['Y9', 'G7', 'P1', 'Y1'], ['Y3', 'G2', 'P8', 'Y4']],
    tasks: [{ id: 'P4', owner: 1 }, { id: 'G7', owner: 0 }],
    mistakes: { R1: 'lesson-trump.too-soon', ...because('lesson-trump.wasted', 'B2', 'B9') },
  },
  {
    name: 'radio',
    leader: 0,
    hands: [['P9', 'B4', 'B9', 'G1', 'G2'], ['B7', 'Y1', 'P6', 'P2', 'Y2'], ['B1', 'Y8', 'G5', 'G6', 'P8']],
    tasks: [{ id: 'B4', owner: 1 }, { id: 'P2', owner: 0 }],
    radio: { seat: 1, shows: 'B7', awaits: 'P9', hand: ['B7', 'P2', 'Y1', 'P6', 'Y2'] },
    mistakes: {
      radio: 'lesson-radio.wrong-call',
      ...because('lesson-radio.silent', 'B4', 'P9'),
      ...because('lesson-radio.unread', 'B9', 'G1', 'G2'),
    },
  },
  {
    name: 'count',
    game: 'academy',
    leader: 1,
    hands: [['P2', 'P9', 'B2', 'B9', 'Y8'], ['B5', 'P5', 'G1', 'Y6', 'P7'], ['B3', 'P1', 'G4', 'G5', 'Y2']],
    // Win Pink 5 and Yellow 6.
    tasks: [{ id: 29, owner: 0, level: 2 }],
    mistakes: { B9: 'lesson-count.too-many', P2: 'lesson-count.missed', Y8: 'lesson-count.missed' },
  },
];
