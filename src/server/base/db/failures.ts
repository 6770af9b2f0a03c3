import { ApiError } from '../errors'

/** By the codes of SQLite, PostgreSQL and the operating system; the PostgreSQL driver has only words for some. */
const FAILURES: [pattern: RegExp, status: 503 | 507, key: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|53100)\b/, 507, 'errors:disk_full'],
  [/^(SQLITE_(CORRUPT|NOTADB)|XX00[12]\b)/, 503, 'errors:database_damaged'],
  [/^(SQLITE_(IOERR|READONLY|CANTOPEN)|(EIO|EFBIG|EROFS|EACCES|58030)\b)/, 507, 'errors:disk_failed'],
  [/^(SQLITE_BUSY|(40P01|57014)\b)/, 503, 'errors:database_busy'],
  [
    /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|57P0\d|25P03|08\w{3}|53300)\b/,
    503,
    'errors:database_unreachable',
  ],
  [
    /^ (Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable)/,
    503,
    'errors:database_unreachable',
  ],
]

/** What to tell people if it is the disk or the database that has failed, and otherwise null. */
export function explainFailure(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error
  const { code = '', message = '' } = Object(error) as NodeJS.ErrnoException
  const failure = FAILURES.find(([pattern]) => pattern.test(`${code} ${message}`))
  return failure ? new ApiError(failure[1], { key: failure[2], params: { cause: message || code } }) : null
}

export function isDamage(error: unknown): boolean {
  return explainFailure(error)?.code === 'database_damaged'
}
