import type { Context } from 'hono'
import type { z } from 'zod'
import type { ParamsOf, Route } from '@shared/api/route'
import type { Reader, Tx } from '../db/context'
import type { App } from '../runtime/app'
import type { Language } from '../translate'

/** A request whose caller and input have been checked against its route. */
export interface Call<Params = unknown, Query = unknown, Body = unknown> extends Reader {
  params: Params
  query: Query
  body: Body
  language: Language
  requestKey: string | null
  /** Runs a use case in a transaction. On an idempotent route its result must be the answer. */
  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>
  app: App
  http: Context
}

type QueryOf<Declared> = Declared extends { query: infer Query } ? z.output<Query> : undefined
type BodyOf<Declared> = Declared extends { body: infer Body }
  ? Body extends z.ZodType
    ? z.output<Body>
    : Body extends { streamed: true }
      ? AsyncIterable<Uint8Array>
      : Uint8Array
  : undefined
type AnswerOf<Declared extends Route> = Declared['response'] extends z.ZodType
  ? z.output<Declared['response']>
  : Response

export type Handlers<Routes extends Record<string, Route>> = {
  [Key in keyof Routes]: (
    call: Call<ParamsOf<Key>, QueryOf<Routes[Key]>, BodyOf<Routes[Key]>>,
  ) => Promise<AnswerOf<Routes[Key]>>
}
