import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { APP_ORIGIN } from '@shared/bridge/constants'
import { errorResponse } from '@server/base/http/error-response'
import type { App } from '@server/base/runtime/app'
import { mountApi, type HttpEnv } from './api-router'
import { logRequest } from './request-log'
import { mountWebApp } from './web-app'

/** Set on Node's response rather than in a middleware, which would rebuild every answer. */
function setCommonHeaders(request: IncomingMessage, response: ServerResponse): void {
  response.setHeader('X-Content-Type-Options', 'nosniff')
  response.setHeader('Referrer-Policy', 'no-referrer')
  response.setHeader('Cache-Control', 'no-store')
  response.setHeader('Vary', 'Origin')
  if (request.headers.origin !== APP_ORIGIN) return
  response.setHeader('Access-Control-Allow-Origin', APP_ORIGIN)
  response.setHeader('Access-Control-Expose-Headers', 'Content-Disposition')
  if (request.method !== 'OPTIONS') return
  response.setHeader('Access-Control-Allow-Methods', 'GET, POST, PUT, DELETE')
  response.setHeader('Access-Control-Allow-Headers', request.headers['access-control-request-headers'] ?? '')
  response.setHeader('Access-Control-Allow-Private-Network', 'true')
  response.setHeader('Access-Control-Max-Age', '7200')
}

export function createRequestListener(app: App): RequestListener {
  const hono = new Hono<HttpEnv>()
  hono.onError(errorResponse)
  if (app.options.logRequests) hono.use(logRequest)
  hono.options('*', (http) => http.body(null, 204))
  mountApi(hono, app)
  mountWebApp(hono, app.options.buildDir)
  const listener = getRequestListener(hono.fetch)
  return (request, response) => {
    setCommonHeaders(request, response)
    void listener(request, response)
  }
}
