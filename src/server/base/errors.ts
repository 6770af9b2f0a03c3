export type MessageParams = Record<string, string | number>

/** A key of the server's locale files, such as `stock:not_enough`, and its placeholders. */
export interface Message {
  key: string
  params?: MessageParams
}

export type ErrorStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422 | 429 | 502 | 503 | 507

/** An answer that is meant for the caller. The part of its key after the colon is the stable `error`. */
export class ApiError extends Error {
  constructor(
    readonly status: ErrorStatus,
    readonly reason: Message,
    readonly fields?: Record<string, Message[]>,
    /** Further members of the error's body. */
    readonly extra?: Record<string, unknown>,
  ) {
    super(reason.key)
  }

  get code(): string {
    return this.reason.key.slice(this.reason.key.indexOf(':') + 1)
  }
}

/** A broken rule. With `field`, a form shows the message there. */
export function refuse(key: string, params?: MessageParams, field?: string): ApiError {
  return new ApiError(422, { key, params }, field ? { [field]: [{ key, params }] } : undefined)
}

export const unauthenticated = (key = 'errors:unauthenticated'): ApiError => new ApiError(401, { key })
export const forbidden = (key = 'errors:forbidden'): ApiError => new ApiError(403, { key })
export const notFound = (): ApiError => new ApiError(404, { key: 'errors:not_found' })
export const stale = (key = 'errors:stale'): ApiError => new ApiError(409, { key })
