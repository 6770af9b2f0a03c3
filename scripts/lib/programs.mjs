// Playwright loads this file as CommonJS, so neither it nor what it imports may use import.meta.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'

const DOWNLOAD_PATIENCE_MS = 300_000
/** The first has no windows of its own to draw, which saves the tests a third of their time. */
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'msedge',
]

export function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, file))
    .find((candidate) => existsSync(candidate))
}

export function browserOnPath() {
  return BROWSERS.map(onPath).find(Boolean)
}

/** The electron package downloads its binary the first time that it is asked for it. */
export function electronBinary() {
  const { status, stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    encoding: 'utf8',
    timeout: DOWNLOAD_PATIENCE_MS,
  })
  const file = status === 0 ? stdout.trim().split('\n').at(-1) : undefined
  return file && existsSync(file) ? file : undefined
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** The folder with `initdb` and `postgres`. Debian keeps them off the PATH. */
export function postgresBinaries() {
  const debian = '/usr/lib/postgresql'
  const newest = existsSync(debian) && readdirSync(debian).sort((a, b) => b - a)[0]
  const initdb = onPath('initdb') ?? (newest && path.join(debian, newest, 'bin', 'initdb'))
  return initdb && existsSync(initdb) ? path.dirname(initdb) : undefined
}

export function hasLabelDrivers() {
  return ['/usr/sbin/cupsfilter', '/usr/lib/cups/driver/dymo', '/usr/lib/cups/driver/ptouch'].every(
    existsSync,
  )
}
