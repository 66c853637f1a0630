import { codeOf, Problem, reasonOf } from '../../problem.ts';

/** The error and all that it wraps. Prisma keeps the driver's error under `meta`, and its details under `cause`. */
function* layers(error: unknown): Generator<Record<string, unknown>> {
  if (typeof error !== 'object' || error === null) return;
  const layer = error as Record<string, unknown>;
  yield layer;
  for (const key of ['cause', 'meta', 'driverAdapterError']) yield* layers(layer[key]);
}

export const isUniqueViolation = (error: unknown): boolean =>
  [...layers(error)].some(({ code, kind }) => code === 'P2002' || kind === 'UniqueConstraintViolation');

// PERM, BUSY, LOCKED, NOMEM, READONLY, IOERR, CORRUPT, FULL, CANTOPEN, PROTOCOL and NOTADB.
const SQLITE_FAILURES = new Set([3, 5, 6, 7, 8, 10, 11, 13, 14, 15, 26]);
// The classes for connections, rollbacks, resources, shutdowns and I/O; then read-only and lock time-outs.
const POSTGRES_FAILURES = /^((08|40|53|57|58)[0-9A-Z]{3}|25006|25P03|55P03)$/;
// Unreachable, timed out, closed; no connection or transaction in time; a write conflict; too many connections.
const PRISMA_FAILURES = /^P(1001|1002|1008|1017|2024|2028|2034|2037)$/;
const ADAPTER_FAILURES = /^(SocketTimeout|ConnectionClosed|DatabaseNotReachable|TooManyConnections)$/;
const NETWORK_FAILURES = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|HOSTUNREACH|AI_AGAIN)$/;
// The `pg` driver gives these no code.
const DRIVER_FAILURES =
  /^(Connection terminated|timeout exceeded when|Query read timeout|Client has encountered a)/;

function tellsOfFailure(layer: Record<string, unknown>): boolean {
  const sqliteCode = layer.extendedCode ?? layer.rawCode;
  if (typeof sqliteCode === 'number') return SQLITE_FAILURES.has(sqliteCode & 0xff);
  const code = [layer.originalCode, layer.code].find((value) => typeof value === 'string') ?? '';
  return (
    [POSTGRES_FAILURES, PRISMA_FAILURES, NETWORK_FAILURES].some((pattern) => pattern.test(code)) ||
    ADAPTER_FAILURES.test(String(layer.kind)) ||
    DRIVER_FAILURES.test(String(layer.message))
  );
}

/** The database is full, locked, read-only or out of reach: no fault of the query, which may work later. */
export const isStorageFailure = (error: unknown): boolean => [...layers(error)].some(tellsOfFailure);

function remedyFor(error: unknown): string {
  const code = String(codeOf(error));
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return ' Use the host name that is on its certificate, or set uselibpqcompat=true&sslmode=verify-ca beside sslrootcert in the URL.';
  if (/CERT|^UNABLE_TO_/.test(code))
    return " Add sslrootcert=/path/to/ca.pem to the URL, with its authority's certificate, or set sslmode=no-verify to encrypt without checking who answers.";
  if (error instanceof Error && 'path' in error && 'syscall' in error) return ` Check ${error.path}.`;
  return /no encryption|SSL required/.test(reasonOf(error)) ? ' Add sslmode=require to the URL.' : '';
}

export const unusable = (name: string, cause: unknown): Problem =>
  new Problem(`The database ${name} cannot be used: ${reasonOf(cause)}.${remedyFor(cause)}`, { cause });
