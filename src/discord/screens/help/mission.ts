import { briefingLines, type Plan } from '../../../rules/index.ts';
import { titleOf } from '../common.ts';
import { lines } from '../parts.ts';
import type { Writer } from '../writer.ts';
import { topicsFor, topicText } from './topics.ts';

/** What a mission asks, and the rules that it brings in. `standing` is how the tasks stand at a table. */
export function missionText(plan: Plan, writer: Writer, standing: readonly string[] = []): string {
  const { text } = writer;
  const needs = briefingLines(plan).map((need) => text('help-mission.need', { need }));
  const topics = topicsFor(plan).map((name) => topicText(name, writer));
  return [lines(`### ${text(titleOf(plan))}`, ...needs), lines(...standing), ...topics]
    .filter(Boolean)
    .join('\n\n');
}
