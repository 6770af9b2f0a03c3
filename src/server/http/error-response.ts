import type { Context } from 'hono'
import type { ErrorBody } from '@shared/api/fields'
import { ApiError } from '../errors'
import { languageOf, translate, type Language } from '../translate'

export function errorBodyOf(error: ApiError, language: Language): ErrorBody {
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

export function errorResponse(error: Error, http: Context): Response {
  const language = languageOf(http.req.header('accept-language'))
  if (error instanceof ApiError) return http.json(errorBodyOf(error, language), error.status)
  console.error(`${http.req.method} ${http.req.routePath} failed:`, error)
  return http.json({ error: 'internal', msg: translate(language, 'errors:internal') }, 500)
}
