import { phraseOf } from '../../../library/phrases.ts';
import { refuse } from '../../../refusal.ts';
import {
  barsCommander,
  briefing,
  CAMPAIGN_LENGTH,
  type Campaign,
  difficultyOf,
  GAME_NAMES,
  planFor,
  TASK_NUMBERS,
  taskText,
} from '../../../rules/index.ts';
import { checkMission } from '../../../tables/lobby/opening.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { NO_FACES, penFor, small } from '../text.ts';
import { missionHelp, topicText } from './reading.ts';
import { TOPICS } from './topics.ts';

/** Something that `/rules` can answer. */
export interface Article {
  readonly name: string;
  readonly value: string;
  screen(): Payload;
}

const SEAT_COUNTS = [3, 4, 5];
const penOf = (game: Campaign) => penFor(game, [], NO_FACES);

export function missionArticle(game: Campaign, mission: number): Article {
  checkMission(game, mission);
  const plan = planFor({ game, mission, players: 4 });
  const name = `${GAME_NAMES[game]} mission ${mission}: ${penOf(game).label(briefing(plan))}`;
  return { name, value: `${game} ${mission}`, screen: () => missionHelp(plan, penOf(game)) };
}

export function taskArticle(id: number): Article {
  if (!TASK_NUMBERS.includes(id)) refuse('task-out-of-range', { max: TASK_NUMBERS.length });
  const { say } = penOf('deep-sea');
  const texts = SEAT_COUNTS.map((seats) => say(phraseOf(taskText(id, seats))));
  const isSame = texts.every((text) => text === texts[0]);
  const screen = () =>
    remark(
      lines(
        `### Deep Sea task ${id}`,
        ...(isSame
          ? [`${texts[0]}.`]
          : texts.map((text, index) => `With ${SEAT_COUNTS[index]} seats: ${text}.`)),
        barsCommander(id) && 'It is never the captain’s own.',
        `Difficulty with 3, 4 or 5 seats: ${SEAT_COUNTS.map((seats) => difficultyOf(id, seats)).join(', ')}.`,
        small('A number means a colour card, never a submarine. A card left unplayed is won by nobody.'),
      ),
    );
  return { name: `Task ${id}: ${texts[1]}`, value: `task ${id}`, screen };
}

const topicArticles = (game: Campaign): Article[] =>
  Object.entries(TOPICS).map(([value, topic]) => ({
    name: penOf(game).label(topic.title),
    value,
    screen: () => remark(topicText(topic, game)),
  }));

/** The game's own first. The other's topics are there where it has another word for them. */
function allArticles(game: Campaign): Article[] {
  const other: Campaign = game === 'planet-nine' ? 'deep-sea' : 'planet-nine';
  const topics = topicArticles(game);
  const renamed = topicArticles(other)
    .filter(({ name }) => !topics.some((topic) => topic.name === name))
    .map((topic) => ({ ...topic, value: `${other} ${topic.value}` }));
  const missions = [game, other].flatMap((one) =>
    Array.from({ length: CAMPAIGN_LENGTH[one] }, (_, index) => missionArticle(one, index + 1)),
  );
  return [...topics, ...renamed, ...missions, ...TASK_NUMBERS.map(taskArticle)];
}

/** The articles that hold every word typed, the closest first. A number matches only whole. */
export function articlesAbout(typed: string, game: Campaign): Article[] {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const holdsAll = (text: string) =>
    wordsIn(typed).every((word) =>
      wordsIn(text).some((other) => (/\d/.test(word) ? other === word : other.startsWith(word))),
    );
  const articles = allArticles(game);
  const tests = [
    ({ value }: Article) => value === typed,
    ({ name, value }: Article) => holdsAll(`${value} ${name.replace(/(?<=\d):.*/, '')}`),
    ({ name }: Article) => holdsAll(name),
  ];
  return [...new Set(tests.flatMap((test) => articles.filter(test)))];
}
