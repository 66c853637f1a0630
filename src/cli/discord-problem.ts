import { DiscordAPIError, DiscordjsErrorCodes, HTTPError } from 'discord.js';
import { codeOf, Problem, reasonOf } from '../problem.ts';

const NETWORK_CODES = /^(E[A-Z]+|EAI_AGAIN|UND_ERR_\w+|HPE_\w+|ERR_(SSL|TLS)_\w+|\w*CERT\w*|UNABLE_TO_\w+)$/;

/** The plain sentence for a failure to log in to Discord or to ask it something; nothing for any other error. */
export function discordProblem(error: unknown, apiUrl: string | undefined): Problem | undefined {
  if (!(error instanceof Error)) return undefined;
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  const discord = apiUrl ? `Discord at ${new URL(apiUrl).origin} (DISCORD_API_URL)` : 'Discord';

  if (
    status === 401 ||
    codeOf(error) === DiscordjsErrorCodes.TokenInvalid ||
    error.message === 'Authentication failed'
  ) {
    return new Problem(
      'Discord refused DISCORD_TOKEN: in the Developer Portal, open Bot, press Reset Token, and use the new one.',
    );
  }
  if (/^(Sharding is required|Invalid shard)/.test(error.message)) {
    return new Problem(
      'Discord refused the shards: set SHARD_COUNT to the number that `crew doctor` suggests.',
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
