import type { HttpBindings } from '@hono/node-server'
import type { Context, Hono } from 'hono'
import { routes, type RouteKey } from '@shared/api/api'
import { isIntegerParam, splitRouteKey, type Route } from '@shared/api/route'
import { LIMITS } from '@shared/limits'
import { hasRole } from '@shared/roles'
import { forbidden, notFound, refuse, unauthenticated } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { errorResponse } from '@server/base/http/error-response'
import { checkRequestKey, keepingRefusal, once, requireEpoch } from '@server/base/http/idempotency'
import { parseInput, parseJson, withoutIdleNulls } from '@server/base/http/parse-input'
import { parseQuery } from '@server/base/http/parse-query'
import { readBody, streamBody } from '@server/base/http/read-body'
import type { App } from '@server/base/runtime/app'
import { languageOf } from '@server/base/translate'
import { isDeskRoute } from '@server/features/accounts/auth/desk-only'
import { identify } from '@server/features/accounts/auth/identify'
import { onBehalf } from '@server/features/accounts/auth/on-behalf'
import { requireBilling } from '@server/ledger/money/rules'
import { handlers } from './handlers'
import { isLongRead } from './is-long-read'

export type HttpEnv = { Bindings: HttpBindings }

function parseParams(http: Context): Record<string, string | number> {
  const params = Object.entries<string>(http.req.param()).map(([name, value]) => {
    if (value.includes('\0') || (isIntegerParam(name) && !/^[1-9]\d{0,14}$/.test(value))) throw notFound()
    return [name, isIntegerParam(name) ? Number(value) : value]
  })
  return Object.fromEntries(params)
}

async function parseBody(
  { body }: Route,
  http: Context<HttpEnv>,
): Promise<{ sent?: unknown; body?: unknown }> {
  if (!body) return {}
  // Read as a file, a form's boundaries would pass for rows of a list.
  if (/^multipart\//i.test(http.req.header('content-type') ?? '')) throw refuse('errors:multipart_body')
  if ('maxBytes' in body)
    return { body: await (body.streamed ? streamBody : readBody)(http.env.incoming, body.maxBytes) }
  const sent = parseJson(await readBody(http.env.incoming, LIMITS.bodyBytes))
  // In a PUT, null asks to clear a field, and one that cannot be cleared must say so.
  return { sent, body: parseInput(body, http.req.method === 'POST' ? withoutIdleNulls(body, sent) : sent) }
}

async function answer(app: App, key: RouteKey, http: Context<HttpEnv>): Promise<Response> {
  const route: Route = routes[key]
  const sender = await identify(app, http.req)
  if (route.access !== 'public') {
    if (!sender.role) throw unauthenticated()
    if (sender.needsTwoStep && (route.money || route.access === 'admin'))
      throw forbidden('auth:two_step_required')
    if (!hasRole(sender.role, route.access)) throw forbidden()
    if (sender.isDeskOnly && !isDeskRoute(key)) throw forbidden('auth:desk_only')
    if (route.money) await requireBilling({ db: app.db, actor: sender })
  }
  const actor = route.idempotent ? await onBehalf(app.db, sender, http.req.header('x-scanned-by')) : sender
  const params = parseParams(http)
  const query = route.query && parseQuery(route.query, http.req.queries())
  const language = languageOf(http.req.header('accept-language'))
  if (app.longReads && isLongRead(key, route)) {
    const takesGzip = /\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(http.req.header('accept-encoding') ?? '')
    return app.longReads.answer({
      route: key,
      actor,
      params,
      query,
      now: app.now(),
      language,
      url: app.url,
      takesGzip,
    })
  }
  const { sent, body } = await parseBody(route, http)
  const requestKey = route.idempotent ? checkRequestKey(http.req.header('idempotency-key')) : null

  const epoch = http.req.header('x-epoch')
  const write: Call['write'] = (work) =>
    app.write(actor, (tx) => {
      requireEpoch(tx, epoch)
      if (!requestKey) return work(tx)
      return once(tx, requestKey, { route: key, params, query, sent, body, unhashed: route.unhashed }, work)
    })

  const call: Call = {
    app,
    http,
    db: app.db,
    now: app.now(),
    language,
    actor,
    params,
    query,
    body,
    requestKey,
    write: (work) => (requestKey && epoch ? keepingRefusal(write, work) : write(work)),
  }
  const result = await (handlers[key] as (call: Call) => Promise<unknown>)(call)
  if (typeof route.response === 'string') return result as Response
  return new Response(JSON.stringify(result), { headers: { 'Content-Type': 'application/json' } })
}

export function mountApi(hono: Hono<HttpEnv>, app: App): void {
  // Fixed paths first, so that `events/calendar` is not taken for `events/{id}`.
  const keys = (Object.keys(routes) as RouteKey[]).sort((a, b) => a.split('{').length - b.split('{').length)
  for (const key of keys) {
    const { method, path } = splitRouteKey(key)
    hono.on(method, `/api/v1/${path.replace(/\{(\w+)\}/g, ':$1')}`, (http) => answer(app, key, http))
  }
  // The web app answers every other GET. A catch-all for all methods would make each scan pass through a chain.
  hono.get('/api/*', (http) => http.notFound())
  hono.notFound((http) => errorResponse(notFound(), http))
}
