import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { protocol } from 'electron'
import { getMimeType } from 'hono/utils/mime'
import { APP_ORIGIN } from '@shared/bridge/constants'
import { readConfig } from '../base/config'

export const RENDERER_DIR = path.join(__dirname, '../renderer')

export function isAppUrl(url: string): boolean {
  return url.startsWith(`${APP_ORIGIN}/`)
}

/** Must run before Electron is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ])
}

/** The page may reach its own server and nothing else. It is loaded anew when the server changes. */
function contentSecurityPolicy(): string {
  const { connection } = readConfig()
  const server = connection?.kind === 'remote' ? new URL(connection.url).origin : 'http://127.0.0.1:*'
  return [
    "default-src 'self'",
    // The camera's reader is WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    `connect-src 'self' ${server}`,
    `img-src 'self' data: blob: ${server}`,
    "font-src 'self' data:",
    // antd writes its styles into the page.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url)
  // An address without a file ending is one of the app's routes.
  const file = path.join(RENDERER_DIR, path.extname(pathname) ? pathname : 'index.html')
  const isOurs = isAppUrl(request.url) && file.startsWith(RENDERER_DIR + path.sep)
  const bytes = isOurs ? await readFile(file).catch(() => null) : null
  if (!bytes) return new Response(null, { status: 404 })
  return new Response(bytes, {
    headers: {
      'content-type': getMimeType(file) ?? 'application/octet-stream',
      'content-security-policy': contentSecurityPolicy(),
    },
  })
}

export function serveRenderer(): void {
  protocol.handle('app', answer)
}
