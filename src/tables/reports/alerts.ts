import { isQuiet } from '../../players/quiet-hours.ts';
import { type Alert, isPresent, isPrivate, type Player, type Table } from '../table.ts';

export type AlertContent = Pick<Alert, 'text' | 'people' | 'offers'> & { readonly isSilent?: true };

/** An alert is sent at once, so that it is never out of date. Whoever is not to be disturbed gets it without a sound. */
export function withAlert(table: Table, player: Player, content: AlertContent, now: number): Table {
  if (isPrivate(table)) return table;
  const { id: userId, profile } = player;
  const isSilent =
    content.isSilent || isPresent(player, now) || profile.notices === 'off' || isQuiet(profile, now);
  const others = table.alerts.filter((alert) => alert.userId !== userId);
  return { ...table, alerts: [...others, { ...content, userId, at: now, isSilent }] };
}

export const alertFor = ({ alerts }: Table, userId: string): Alert | undefined =>
  alerts.find((alert) => alert.userId === userId);

/** Once it has been sent, or could not be. */
export const withoutAlert = (table: Table, { userId, at, text }: Alert): Table => ({
  ...table,
  alerts: table.alerts.filter((one) => one.userId !== userId || one.at !== at || one.text.id !== text.id),
});
