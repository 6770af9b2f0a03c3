import type { Context } from 'hono'
import { routePath } from 'hono/route'
import type { ErrorBody } from '@shared/api/fields'
import { explainFailure } from '../db/failures'
import type { ApiError } from '../errors'
import { languageOf, translate, type Language } from '../translate'

function errorBodyOf(error: ApiError, language: Language): ErrorBody {
  const fields = Object.entries(error.fields ?? {}).map(
    ([field, messages]) =>
      [field, messages.map(({ key, params }) => translate(language, key, params))] as const,
  )
  const details = fields.map(([field, texts]) => `${field}: ${texts.join(' ')}`).join(' ')
  return {
    ...error.extra,
    error: error.code,
    msg: translate(language, error.reason.key, { details, ...error.reason.params }),
    ...(error.fields && { errors: Object.fromEntries(fields) }),
  }
}

/** For the command line and the log. */
export function describeError(error: Error): string {
  const known = explainFailure(error)
  return known ? errorBodyOf(known, 'en').msg : error.message || String(error)
}

export function errorResponse(error: Error, http: Context): Response {
  const language = languageOf(http.req.header('accept-language'))
  const known = explainFailure(error)
  const failed = `${http.req.method} ${routePath(http)} failed:`
  if (known && known.status > 502) console.error(failed, describeError(known))
  if (known) return http.json(errorBodyOf(known, language), known.status)
  console.error(failed, error)
  return http.json({ error: 'internal', msg: translate(language, 'errors:internal') }, 500)
}
