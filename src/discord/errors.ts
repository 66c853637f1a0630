// Discord has more codes than it documents, so whatever is not known by name is dealt with by its class.

import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import { isMalformed } from './api.ts';

/** Discord understood the request and said no: the same one would be refused again. Anything else may pass. */
export const isRefusal = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && error.code !== Codes.OpeningDirectMessagesTooFast;

/** Refusals that have nothing to do with what the message holds. */
const OF_THE_PLACE: readonly unknown[] = [
  Codes.UnknownChannel,
  Codes.UnknownMessage,
  Codes.UnknownWebhook,
  Codes.UnknownInteraction,
  Codes.InvalidWebhookToken,
  Codes.MissingAccess,
  Codes.CannotSendMessagesToThisUser,
  50278, // No server in common.
  Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Codes.InvalidActionOnArchivedThread,
  Codes.ThreadLocked,
];

/** Whether the same message might be taken without its files. */
export const mayBeForFiles = (error: unknown): error is DiscordAPIError =>
  isRefusal(error) && !isMalformed(error) && !OF_THE_PLACE.includes(error.code);
