import type { Profile } from '../../../players/profile.ts';
import { lines, type Payload, remark } from '../parts.ts';
import { asText, small } from '../text.ts';

export const NOTICES: Record<Profile['notices'], string> = {
  dm: 'By DM',
  channel: 'By a mention in the channel',
  off: 'Never',
};
export const DISTRESS: Record<Profile['distress'], string> = {
  no: 'No, but ask me if someone wants it',
  any: 'Don’t mind',
};

const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

export const settingsScreen = ({
  notices,
  quiet,
  timeZone,
  distress,
  alwaysReady,
  selectThenPlay,
}: Profile): Payload =>
  remark(
    lines(
      '### Your settings',
      `Turn notices: **${NOTICES[notices]}**`,
      `Quiet hours: **${quiet ? `${quiet.from}:00 to ${quiet.until}:00` : 'off'}** (time zone: ${asText(timeZone)})`,
      quiet && timeZone === 'UTC' && small('If UTC is not your time, set `time-zone` too.'),
      `Standing answer to a distress signal: **${DISTRESS[distress]}**`,
      `Always ready for trick 1: **${onOff(alwaysReady)}**`,
      `Select, then play: **${onOff(selectThenPlay)}**`,
      small('They hold at all your tables. Change them with the options of `/settings`.'),
    ),
  );
