// Playwright's `test`, with the app as electron-builder made it, on a profile of its own.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { sandboxFlags } from '../../scripts/lib/programs.mjs'
import { test as base } from './desktop'

export { expect } from './desktop'

function debuggingUrl(app) {
  return new Promise<string>((resolve, reject) => {
    let output = ''
    app.stderr.on('data', (text) => {
      const url = /DevTools listening on (\S+)\r?\n/.exec((output += text))?.[1]
      if (url) resolve(url)
    })
    app.once('exit', () => reject(new Error(`The packed app ended:\n${output}`)))
  })
}

/** The program that RAMPE_PACKED_APP names, or a copy of the Linux folder, which can lean on nothing in the checkout. */
async function findProgram(profile: string) {
  if (process.env.RAMPE_PACKED_APP) return process.env.RAMPE_PACKED_APP
  await cp('dist/linux-unpacked', path.join(profile, 'app'), { recursive: true, verbatimSymlinks: true })
  return path.join(profile, 'app', 'rampe-desktop')
}

export const test = base.extend<{ packed: { program: string; launch(env?: object) } }>({
  packed: async ({ desktop: { profile, env: sessionEnv } }, use) => {
    const program = await findProgram(profile)
    let app: ChildProcess | undefined
    await use({
      program,
      async launch(env = {}) {
        // The fuses switch off the Node inspector that Playwright's own launcher needs.
        const flags = [
          '--remote-debugging-port=0',
          `--user-data-dir=${profile}`,
          '--disable-gpu',
          ...sandboxFlags,
        ]
        app = spawn(program, flags, {
          cwd: profile,
          env: { ...sessionEnv, ...env },
          detached: true,
          stdio: ['ignore', 'ignore', 'pipe'],
        })
        const [context] = (
          await chromium.connectOverCDP(await debuggingUrl(app), { noDefaults: true })
        ).contexts()
        return context.pages()[0] ?? context.waitForEvent('page')
      },
    })
    if (!app || app.exitCode !== null || app.signalCode !== null) return
    const exited = once(app, 'exit')
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(app.pid), '/t', '/f'])
    else process.kill(-app.pid, 'SIGKILL')
    await exited
  },
})
