import type { MiddlewareHandler } from 'hono'
import { routePath } from 'hono/route'
import type { HttpEnv } from './api-router'

/** Names the route's pattern and never the address that was asked for, whose path or query may hold a secret. */
export const logRequest: MiddlewareHandler<HttpEnv> = async (http, next) => {
  const [start, caller] = [performance.now(), http.env.incoming.socket.remoteAddress]
  await next()
  const ms = (performance.now() - start).toFixed(1)
  const line = `${new Date().toISOString()} ${caller} ${http.req.method} ${routePath(http)} ${http.res.status} ${ms} ms`
  // After the answer has left.
  setImmediate(() => console.log(line))
}
