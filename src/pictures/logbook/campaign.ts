import type { CampaignPresentation, MissionPresentation } from '../../presentation/logbook.ts';
import { widthOf } from '../art/font.ts';
import { icon } from '../art/icons.ts';
import { around, type Box, fill, grown, INK, middleOf, outline, type Pen, write } from '../art/pen.ts';
import type { Band } from '../art/sheet.ts';

const PITCH = 70;

function drawMission(pen: Pen, box: Box, { mission, tried, isNext }: MissionPresentation): void {
  fill(pen, box, 8, tried ? (tried.won ? INK.good : INK.bad) : INK.glass);
  if (isNext) outline(pen, grown(box, 1), 9, INK.gold, 4);
  if (!tried) {
    write(pen, String(mission), ...middleOf(box), { size: 24, colour: INK.soft, align: 'center' });
    return;
  }
  const colour = tried.won ? INK.dark : INK.text;
  write(pen, String(mission), box.x + 5, box.y + 15, { size: 21, colour });
  if (tried.distress) icon(pen, 'flare', box.x + box.w - 14, box.y + 14, 19, colour);
  const style = { size: 30, bold: true, colour, align: 'center', width: box.w - 6 } as const;
  write(pen, tried.attempts, box.x + box.w / 2, box.y + box.h - 21, style);
}

function grid(missions: readonly MissionPresentation[]): Band {
  const across = missions.length > 40 ? 10 : 8;
  return {
    height: Math.ceil(missions.length / across) * PITCH,
    draw(pen, box) {
      const w = box.w / across;
      for (const [index, mission] of missions.entries()) {
        const [x, y] = [box.x + (index % across) * w, box.y + Math.floor(index / across) * PITCH];
        drawMission(pen, grown({ x, y, w, h: PITCH }, -3), mission);
      }
    },
  };
}

const SAMPLES = [
  ['won', (pen: Pen, box: Box) => fill(pen, box, 5, INK.good)],
  ['tried', (pen: Pen, box: Box) => fill(pen, box, 5, INK.bad)],
  ['next', (pen: Pen, box: Box) => outline(pen, grown(box, -1), 5, INK.gold, 3)],
  ['distress', (pen: Pen, box: Box) => icon(pen, 'flare', ...middleOf(box), box.w, INK.text)],
] as const;

const key = (words: CampaignPresentation['key']): Band => ({
  height: 36,
  draw(pen, { x, y, w }) {
    const style = { size: 22, colour: INK.soft };
    const natural = Object.values(words).reduce((sum, word) => sum + widthOf(word, style), 0);
    // Longer words are all narrowed alike.
    const scale = Math.min(1, (w - 8 - SAMPLES.length * 48) / natural);
    let left = x + 4;
    for (const [name, drawSample] of SAMPLES) {
      drawSample(pen, around(left + 10, y + 21, 20));
      const width = widthOf(words[name], style) * scale;
      write(pen, words[name], left + 27, y + 21, { ...style, width, isWhole: true });
      left += width + 48;
    }
    write(pen, words.attempts, x + w - 4, y + 21, {
      ...style,
      align: 'right',
      width: x + w - left,
      isWhole: true,
    });
  },
});

export const campaignBands = (campaign: CampaignPresentation): Band[] => [
  grid(campaign.missions),
  key(campaign.key),
];
