import type { z } from 'zod'
import type { Role } from '../roles'

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

/** A body that is a file's bytes rather than JSON. */
export interface BytesBody {
  maxBytes: number
  /** What it may be, for the API's description: media types, or a schema of JSON. The server goes by the bytes. */
  holds?: string | z.ZodType
  /** The handler gets it piece by piece, as it may be too large for memory. */
  streamed?: true
}

export interface Route {
  summary: string
  /** The lowest role that may call it. */
  access: Role | 'public'
  /** It also needs billing to be on, and the right to see money. */
  money?: true
  query?: z.ZodType
  body?: z.ZodType | BytesBody
  /** A schema for JSON, or the media types of a file or stream. */
  response: z.ZodType | string
  /** Whether an `Idempotency-Key` makes a repeat return the first answer. */
  idempotent?: boolean
  /** Fields of the body that may differ between a request and its repeat. */
  unhashed?: readonly string[]
}

/**
 * Declares routes under keys such as `GET articles/{id}`. A path parameter whose name is `id` or ends in
 * `_id` is an integer; any other is text.
 */
export function defineRoutes<const Routes extends Record<`${Method} ${string}`, Route>>(
  routes: Routes,
): Routes {
  return routes
}

type ParamNames<Key> = Key extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never

export type ParamsOf<Key> = {
  [Name in ParamNames<Key>]: Name extends 'id' | `${string}_id` ? number : string
}

export function isIntegerParam(name: string): boolean {
  return name === 'id' || name.endsWith('_id')
}

export function splitRouteKey(key: string): { method: Method; path: string; paramNames: string[] } {
  const [method, path = ''] = key.split(' ')
  const paramNames = [...path.matchAll(/\{(\w+)\}/g)].map((match) => match[1] ?? '')
  return { method: method as Method, path, paramNames }
}
