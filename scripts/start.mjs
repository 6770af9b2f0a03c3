import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { electronBinary, hasDisplay, sandboxFlags } from './lib/programs.mjs'
import { installAndBuild, root } from './lib/project.mjs'

/** An Electron that fails sooner than this never got as far as a window. */
const LAUNCH_MS = 5_000
const args = process.argv.slice(2)
let isStopping = false

async function runUntilStopped(program, programArgs) {
  const child = spawn(program, programArgs, { cwd: root, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      isStopping = true
      child.kill(signal)
    })
  }
  const [code] = await once(child, 'exit').catch(() => [1])
  return isStopping ? 0 : (code ?? 1)
}

/** Returns only if it cannot, with the reason. */
async function openDesktop() {
  if (!hasDisplay()) return 'There is no display'
  console.log('Opening Rampe. The first start downloads Electron …')
  const electron = electronBinary()
  if (!electron) return 'The Electron binary is missing and could not be downloaded'
  const startedAt = Date.now()
  const code = await runUntilStopped(electron, ['.', ...sandboxFlags, ...args])
  if (code === 0 || Date.now() - startedAt > LAUNCH_MS) process.exit(code)
  return 'Electron does not start on this machine'
}

installAndBuild()
console.log(`${await openDesktop()}, so Rampe serves the web app instead of opening the desktop app.`)
if (!args.includes('--demo')) console.log('To try it with a demo firm: npm start -- --demo')
const serveArgs = args.filter((arg) => !arg.endsWith('kiosk'))
process.exit(await runUntilStopped(process.execPath, ['out/server/cli.js', 'serve', ...serveArgs]))
