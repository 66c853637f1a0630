import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  HTTPError,
  RateLimitError,
} from 'discord.js';
import { SECOND } from '../clock.ts';
import { GatewayClosed } from '../discord/gateway.ts';
import { codeOf, Problem, reasonOf } from '../problem.ts';

const NETWORK_CODES = /^(E[A-Z]+|EAI_AGAIN|UND_ERR_\w+|HPE_\w+|ERR_(SSL|TLS)_\w+|\w*CERT\w*|UNABLE_TO_\w+)$/;

const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN: in the Developer Portal, open Bot, press Reset Token, and use the new one.';
const WRONG_SHARDS = 'Discord refused the shards: set SHARD_COUNT to the number that `crew doctor` suggests.';
const WRONG_INTENTS =
  'Discord refused the intents, though the bot asks for no privileged one: upgrade crew-bot, and look for a notice in the Developer Portal.';

const CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: WRONG_SHARDS,
  [GatewayCloseCodes.ShardingRequired]: WRONG_SHARDS,
  [GatewayCloseCodes.InvalidAPIVersion]: 'Discord no longer takes this version of its API: upgrade crew-bot.',
  [GatewayCloseCodes.InvalidIntents]: WRONG_INTENTS,
  [GatewayCloseCodes.DisallowedIntents]: WRONG_INTENTS,
};

export const whyClosed = ({ code, message }: GatewayClosed): string =>
  `${message}. ${CLOSES[code] ?? ''}`.trim();

/** The plain sentence for a failure to log in to Discord or to ask it something; nothing for any other error. */
export function discordProblem(error: unknown, apiUrl: string | undefined): Problem | undefined {
  if (!(error instanceof Error)) return undefined;
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  const discord = apiUrl ? `Discord at ${new URL(apiUrl).origin} (DISCORD_API_URL)` : 'Discord';

  if (error instanceof GatewayClosed) return new Problem(whyClosed(error));
  if (
    (error instanceof DiscordAPIError && status === 401) ||
    codeOf(error) === DiscordjsErrorCodes.TokenInvalid
  )
    return new Problem(WRONG_TOKEN);
  if (error instanceof RateLimitError) {
    return new Problem(
      `${discord} is rate limiting the bot (429): wait at least ${Math.ceil(error.retryAfter / SECOND)} s. If it lasts, something else with this token or this address is sending too much.`,
    );
  }
  if (error.message.startsWith('Not enough sessions remaining')) {
    return new Problem("The bot has used up today's logins to Discord: wait until tomorrow to start it.");
  }
  if (status) return new Problem(`${discord} answered with status ${status}: ${reasonOf(error)}.`);
  if (error.name === 'AbortError') return new Problem(`Cannot reach ${discord}: it does not answer.`);
  return NETWORK_CODES.test(String(codeOf(error)))
    ? new Problem(`Cannot reach ${discord}: ${reasonOf(error)}.`)
    : undefined;
}
