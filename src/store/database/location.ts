import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problem } from '../../problem.ts';

export type Location =
  { readonly kind: 'sqlite'; readonly path: string } | { readonly kind: 'postgres'; readonly url: string };

/** Where a database URL points. A relative path starts from the working folder. */
export function locate(url: string): Location {
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return { kind: 'postgres', url };
  if (url.startsWith('file:///')) return { kind: 'sqlite', path: fileURLToPath(url) };
  const path = /^file:([^?]+)/.exec(url)?.[1];
  if (path) return { kind: 'sqlite', path: resolve(path) };
  throw new Problem('A database URL must look like file:data/crew.db or postgres://user:password@host/name.');
}

/** For messages, so without the password. */
export function nameOf(location: Location): string {
  if (location.kind === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `postgres://${host}${pathname}`;
}
