import { z } from 'zod';

const hour = z.int().min(0).max(23);

export const USUAL_LOCALE = 'en-US';

export const profileSchema = z.object({
  notices: z.enum(['dm', 'channel', 'off']).catch('dm'),
  timeZone: z.string().catch('UTC'),
  quiet: z.object({ from: hour, until: hour }).nullable().catch(null),
  /** The standing answer to a distress signal. A no is still asked once when another seat wants one. */
  distress: z.enum(['no', 'any']).catch('no'),
  alwaysReady: z.boolean().catch(false),
  selectThenPlay: z.boolean().catch(false),
  /** The one that they chose, which goes before their `locale`: that of their app when they last pressed. */
  language: z.string().nullable().catch(null),
  locale: z.string().catch(USUAL_LOCALE),
  /** The hints that they have been shown. */
  seen: z.array(z.string()).catch([]),
});

/** What a person carries from table to table. */
export type Profile = Readonly<z.infer<typeof profileSchema>>;

/** What decides which language is read. */
export type Preference = Pick<Profile, 'language' | 'locale'>;

export const readProfile = (json = '{}'): Profile => profileSchema.parse(JSON.parse(json));
