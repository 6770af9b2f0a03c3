import type { ErrorBody } from '@shared/api/fields'

/** Every failed call throws this. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** Null if no answer came. */
    readonly status: number | null,
    readonly body: unknown,
  ) {
    super(message)
  }

  private get details(): Partial<ErrorBody> & { message?: string } {
    return typeof this.body === 'object' && this.body !== null ? this.body : {}
  }

  /** The server's stable key, such as `not_available`. */
  get code(): string | undefined {
    return this.details.error
  }

  get fields(): Record<string, string[]> {
    return this.details.errors ?? {}
  }

  /** A sentence for people, in their language. */
  get text(): string {
    return this.details.msg ?? this.message
  }

  /** What the error toast shows. */
  get summary(): string {
    const { error, msg, message } = this.details
    if (error) return [error, msg].filter(Boolean).join(' | ')
    return message ?? (typeof this.body === 'string' ? this.body : (JSON.stringify(this.body) ?? ''))
  }
}

export function errorText(error: unknown): string {
  return error instanceof ApiError ? error.text : String(error)
}

/** The password was right, and the account has two-step sign-in. */
export function asksForCode(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'code_needed'
}
