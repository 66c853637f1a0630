import { type REST, RequestMethod, Routes } from 'discord.js';
import { HOUR } from '../clock.ts';

/** By itself a process cannot tell a clock that has leapt ahead from a long sleep, but Discord dates its answers. */
export async function isAheadOfDiscord(rest: REST, now: number): Promise<boolean> {
  const answer = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() });
  await answer.text();
  return now - Date.parse(answer.headers.get('date') ?? '') > HOUR;
}
