import { hand } from './hand.ts';
import { logbook } from './logbook.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { table } from './table.ts';
import { turns } from './turns.ts';

export const commands = [play, hand, table, logbook, turns, rules, settings, privacy];

export const definitions = commands.map(({ data }) => data.toJSON());
