import { SECOND } from '../../clock.ts';
import type { Rebuff } from '../faults.ts';

export type Headers = Record<string, string | number>;
/** A body that is a string is a page of HTML. */
export type Reply = { status: number; body?: object | string | undefined; headers?: Headers };

export const UNAVAILABLE: Reply = { status: 503, body: { message: '503: Service Unavailable', code: 0 } };

export function slowDown(ms: number, scope: 'user' | 'global' | 'shared', headers: Headers = {}): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: ms / SECOND, global },
    headers: {
      ...headers,
      'retry-after': Math.ceil(ms / SECOND),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}

/** The reply that a test asked for with `faults.refuse`. */
export function rebuffed({ status = 403, code = 0, html, retryAfter, global }: Rebuff): Reply {
  const headers: Headers = retryAfter === undefined ? {} : { 'retry-after': retryAfter };
  if (html) return { status, headers, body: `<!DOCTYPE html><title>Error ${status}</title><h1>Blocked</h1>` };
  if (status === 429 && retryAfter !== undefined)
    return slowDown(retryAfter * SECOND, global ? 'global' : 'user');
  return { status, headers, body: { message: 'Refused, as the test asked', code } };
}
