import type { z } from 'zod'
import { LIMITS } from '@shared/limits'
import { ApiError, refuse, type Message } from '../errors'

function describe(issue: z.core.$ZodIssue): Message {
  switch (issue.code) {
    case 'custom':
      return { key: issue.message, params: issue.params }
    case 'invalid_type':
      if (issue.input == null) return { key: 'fields:required' }
      return {
        key: issue.expected === 'int' ? 'fields:whole_number' : 'fields:wrong_type',
        params: { type: issue.expected },
      }
    case 'too_small':
      if (issue.origin === 'string') {
        return issue.minimum === 1
          ? { key: 'fields:required' }
          : { key: 'fields:too_short', params: { min: Number(issue.minimum) } }
      }
      if (issue.origin === 'array') return { key: 'fields:too_few', params: { min: Number(issue.minimum) } }
      return {
        key: issue.inclusive ? 'fields:at_least' : 'fields:more_than',
        params: { min: Number(issue.minimum) },
      }
    case 'too_big': {
      const key =
        { string: 'fields:too_long', array: 'fields:too_many' }[issue.origin as string] ?? 'fields:at_most'
      return { key, params: { max: Number(issue.maximum) } }
    }
    case 'invalid_value':
      return issue.input == null
        ? { key: 'fields:required' }
        : { key: 'fields:one_of', params: { options: issue.values.join(', ') } }
    case 'invalid_format':
      return {
        key: ['email', 'datetime', 'date', 'url'].includes(issue.format)
          ? `fields:format_${issue.format}`
          : 'fields:invalid',
      }
    default:
      return { key: 'fields:invalid' }
  }
}

/** The parsed value, or a 422 with a message at each wrong field, such as `lines.2.amount`. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true })
  if (parsed.success) return parsed.data
  const fields: Record<string, Message[]> = Object.create(null)
  for (const issue of parsed.error.issues.slice(0, 100))
    (fields[issue.path.join('.') || 'body'] ??= []).push(describe(issue))
  throw new ApiError(422, { key: 'errors:invalid' }, fields)
}

/** Many languages send null for a field that has no value. Where null has no meaning of its own, it is left out. */
export function withoutIdleNulls(schema: z.ZodType, body: unknown): unknown {
  if (typeof body !== 'object' || body === null || !Object.values(body).includes(null)) return body
  if (Array.isArray(body)) return body
  const refused = new Set(schema.safeParse(body).error?.issues.map((issue) => issue.path[0]))
  return Object.fromEntries(
    Object.entries(body).filter(([key, value]) => value !== null || !refused.has(key)),
  )
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
}

export function parseJson(bytes: Buffer): unknown {
  let value: unknown
  try {
    value = bytes.length > 0 ? JSON.parse(bytes.toString()) : {}
  } catch {
    throw new ApiError(400, { key: 'errors:malformed_json' })
  }
  if (isDeeperThan(LIMITS.bodyDepth, value))
    throw refuse('errors:too_deeply_nested', { max: LIMITS.bodyDepth })
  return value
}
