import { GAME_NAMES } from '../rules/index.ts';
import { drawnTitle, widthOf } from './art/font.ts';
import { icon } from './art/icons.ts';
import { around, type Box, fill, grown, INK, outline, type Pen, write } from './art/pen.ts';
import { type Band, drawSheet, encodeSheet, heading } from './art/sheet.ts';
import type { CampaignInput, MissionRecord, Picture } from './picture.ts';
import { campaignAlt, campaignScore, missionCount } from './progress.ts';

const TRIED = '#b3202e';

function drawMission(pen: Pen, box: Box, mission: number, record?: MissionRecord): void {
  const x = box.x + box.w / 2;
  const colour = record?.won ? INK.dark : INK.text;
  fill(pen, box, 8, record ? (record.won ? INK.good : TRIED) : INK.glass);
  if (!record) {
    write(pen, String(mission), x, box.y + box.h / 2, { size: 24, colour: INK.soft, align: 'center' });
    return;
  }
  write(pen, String(mission), box.x + 5, box.y + 15, { size: 21, colour });
  if (record.distress) icon(pen, 'flare', box.x + box.w - 14, box.y + 14, 19, colour);
  const style = { size: 30, bold: true, colour, align: 'center', width: box.w - 6 } as const;
  write(pen, `${record.attempts}×`, x, box.y + box.h - 21, style);
}

function grid(input: CampaignInput): Band {
  const count = missionCount(input);
  const across = count > 40 ? 10 : 8;
  const pitch = 70;
  return {
    height: Math.ceil(count / across) * pitch,
    draw(pen, { x, y, w }) {
      for (let index = 0; index < count; index++) {
        const mission = index + 1;
        const cell = {
          x: x + ((index % across) * w) / across,
          y: y + Math.floor(index / across) * pitch,
          w: w / across,
          h: pitch,
        };
        drawMission(
          pen,
          grown(cell, -3),
          mission,
          input.missions.find((one) => one.mission === mission),
        );
        if (mission === input.next) outline(pen, grown(cell, -2), 9, INK.gold, 4);
      }
    },
  };
}

const KEY: Record<string, (pen: Pen, box: Box) => void> = {
  won: (pen, box) => fill(pen, box, 5, INK.good),
  'not yet': (pen, box) => fill(pen, box, 5, TRIED),
  next: (pen, box) => outline(pen, grown(box, -1), 5, INK.gold, 3),
  distress: (pen, { x, y, w }) => icon(pen, 'flare', x + w / 2, y + w / 2, w, INK.text),
};

const key: Band = {
  height: 36,
  draw(pen, { x, y, w }) {
    const style = { size: 22, colour: INK.soft };
    let left = x + 4;
    for (const [word, sample] of Object.entries(KEY)) {
      sample(pen, around(left + 10, y + 21, 20));
      write(pen, word, left + 27, y + 21, style);
      left += widthOf(word, style) + 48;
    }
    write(pen, '2× = 2 attempts', x + w - 4, y + 21, { ...style, align: 'right' });
  },
};

export async function campaignPicture(input: CampaignInput): Promise<Picture> {
  const top = heading(drawnTitle(input.title, GAME_NAMES[input.game]), campaignScore(input));
  const data = await encodeSheet(drawSheet(input.game, [top, grid(input), key]));
  return { name: 'campaign.webp', data, alt: campaignAlt(input) };
}
