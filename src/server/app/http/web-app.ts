import path from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import type { Hono } from 'hono'
import { compress } from 'hono/compress'
import type { HttpEnv } from './api-router'

// antd writes its styles at run time, hence the inline styles. The camera's reader is WebAssembly.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "frame-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Serves the renderer; any path that is no file gets the page, whose router takes over. */
export function mountWebApp(hono: Hono<HttpEnv>, buildDir: string): void {
  const root = path.join(buildDir, '..', 'renderer')
  hono.get('*', compress(), async (http, next) => {
    // Files under /build/ carry a hash of their content in their name.
    const isHashed = http.req.path.startsWith('/build/')
    await next()
    http.header('Cache-Control', isHashed && http.res.ok ? 'public, max-age=31536000, immutable' : 'no-cache')
    // The static server does not know this type.
    if (http.res.headers.get('Content-Type') === 'application/octet-stream' && http.req.path.endsWith('.wav'))
      http.header('Content-Type', 'audio/wav')
    http.header('Content-Security-Policy', CONTENT_SECURITY_POLICY)
  })
  hono.get('*', serveStatic({ root }))
  hono.get('/build/*', (http) => http.notFound())
  hono.get('*', serveStatic({ root, path: 'index.html' }))
}
