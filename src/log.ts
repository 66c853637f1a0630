import { type DestinationStream, type Logger, pino } from 'pino';
import type { LogLevel } from './settings.ts';

export type Log = Logger;

const HIDDEN = '[hidden]';

/** Secrets by their shape or their place, wherever in a line they turn up. */
const SECRETS = [
  // An interaction's token, in a route.
  /(?<=\/(?:webhooks|interactions)\/\d+\/)[^/?\s"\\]+/g,
  // The same anywhere else: it is base64 that begins "interaction:".
  /aW50ZXJhY3Rpb246[\w-]+/g,
  // The password in a database's URL.
  /(?<=postgres(?:ql)?:\/\/[^:/\s"]*:)[^\s"\\]+(?=@)/g,
];

/** Errors carry request bodies and query arguments, and so hands. Only these fields are ever logged. */
const ERROR_FIELDS = ['code', 'status', 'method', 'url', 'syscall'] as const;

function messageOf({ name, message }: Error): string {
  // Prisma prints the query, and JSON.parse a piece of its input.
  if (name.startsWith('PrismaClient')) return message.trim().split('\n').at(-1) ?? '';
  return name === 'SyntaxError' && message.includes('JSON') ? 'Not valid JSON' : message;
}

function describe(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return typeof error === 'object' ? HIDDEN : error;
  const fields = ERROR_FIELDS.map((field) => [field, Reflect.get(error, field)]);
  return {
    type: error.name,
    message: messageOf(error),
    ...Object.fromEntries(fields.filter(([, value]) => typeof value !== 'object')),
    stack: error.stack?.match(/^ {4}at .*$/gm)?.map((frame) => frame.trim()),
    cause: depth < 3 ? describe(error.cause, depth + 1) : undefined,
  };
}

/** Describes the errors in a value, under whichever key they are. */
function safe(value: unknown, depth = 0): unknown {
  if (value instanceof Error) return describe(value);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (depth > 4) return HIDDEN;
  if (Array.isArray(value)) return value.map((item) => safe(item, depth + 1));
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, /token/i.test(key) ? HIDDEN : safe(item, depth + 1)]),
  );
}

export interface LogOptions {
  readonly level?: LogLevel;
  /** The bot's token, to be hidden wherever it appears. */
  readonly token?: string;
  /** Standard output by default. */
  readonly destination?: DestinationStream;
}

/** One line of JSON for each event, with no token and nothing of a request's body. */
export function createLog({ level = 'info', token, destination }: LogOptions = {}): Log {
  const secrets = token ? [token, ...SECRETS] : SECRETS;
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }), log: (fields) => safe(fields) as typeof fields },
      serializers: { err: (described: unknown) => described },
      hooks: {
        // With no message of its own, pino would take the error's as it is.
        logMethod(args, write) {
          const [first, message = ''] = args;
          if (typeof first === 'object' && !message) write.call(this, first, '');
          else write.apply(this, args);
        },
        streamWrite: (line) =>
          secrets.reduce<string>((text, secret) => text.replaceAll(secret, HIDDEN), line),
      },
    },
    destination,
  );
}
