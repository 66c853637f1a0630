import {
  CAMPAIGN_LENGTH,
  counted,
  failedRounds,
  LAST_MISSION,
  LEVELS,
  rowsOf,
  type Seat,
  type TrainingView,
} from '../rules/index.ts';
import type { AcademyInput, CampaignInput, MissionRecord } from './picture.ts';
import { altText, nameOf, titleOf } from './words.ts';

/** The box's missions, and as far past them as the crew has gone. */
export const missionCount = ({ game, next, missions }: CampaignInput): number =>
  Math.min(
    LAST_MISSION[game],
    Math.max(CAMPAIGN_LENGTH[game], next ?? 0, ...missions.map(({ mission }) => mission)),
  );

export const campaignScore = (input: CampaignInput): string =>
  `${input.missions.filter(({ won }) => won).length} of ${missionCount(input)} won`;

export function campaignAlt(input: CampaignInput): string {
  const tried = input.missions.toSorted((a, b) => a.mission - b.mission);
  const list = (label: string, some: readonly MissionRecord[], words: (one: MissionRecord) => string) =>
    some.length > 0 && `${label}: ${some.map(words).join(', ')}`;
  const attempts = ({ mission, attempts }: MissionRecord) => `${mission} (${attempts})`;
  return altText([
    titleOf(input.title),
    campaignScore(input),
    input.next !== null && `Next: mission ${input.next}`,
    list(
      'Missions won (attempts)',
      tried.filter(({ won }) => won),
      attempts,
    ),
    list(
      'Not won yet (attempts)',
      tried.filter(({ won }) => !won),
      attempts,
    ),
    list(
      'Distress signal',
      tried.filter(({ distress }) => distress),
      ({ mission }) => String(mission),
    ),
  ]);
}

export interface Lesson {
  readonly level: number;
  readonly done: boolean;
  readonly failures: number;
}

export const traineesOf = ({ players }: TrainingView): Seat[] =>
  Array.from({ length: players }, (_, seat) => seat);

export const lessonsOf = ({ remaining, rounds }: TrainingView, seat: Seat): Lesson[] =>
  LEVELS.map((level) => ({
    level,
    done: !rowsOf(remaining, seat).some((task) => task.level === level),
    failures: rounds.filter(({ won, task }) => !won && task?.seat === seat && task.level === level).length,
  }));

export function academyScore(training: TrainingView): string {
  const tasks = training.players * LEVELS.length;
  return `${tasks - training.remaining.length} of ${tasks} done · ${counted(failedRounds(training), 'failed round')}`;
}

export function academyAlt({ training, names, title }: AcademyInput): string {
  const words = ({ level, done, failures }: Lesson) =>
    `level ${level} ${done ? 'done' : 'to do'}${failures > 0 ? ` (${failures} failed)` : ''}`;
  return altText([
    titleOf(title),
    academyScore(training),
    ...traineesOf(training).map(
      (seat) => `${nameOf(names, seat)}: ${lessonsOf(training, seat).map(words).join(', ')}`,
    ),
  ]);
}
