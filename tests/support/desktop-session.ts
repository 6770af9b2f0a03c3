// On Linux, a display, a message bus and an unlocked keyring that belong to the tests alone.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect } from '@playwright/test'
import { onPath } from '../../scripts/lib/programs.mjs'

const ASK_FOR_KEYRING =
  '--print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner string:org.freedesktop.secrets'

export async function openDesktopSession() {
  const env = { ...process.env } as Record<string, string>
  const home = await mkdtemp(path.join(tmpdir(), 'rampe-session-'))
  const daemons: ChildProcess[] = []

  function start(command: string, input?: string) {
    const [program, ...args] = command.split(' ')
    const daemon = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] })
    daemons.push(daemon)
    daemon.stdin.end(input)
    return daemon
  }
  const firstLine = async (daemon) => String((await once(daemon.stdout, 'data'))[0]).trim()
  const hasKeyring = () => spawnSync('dbus-send', ASK_FOR_KEYRING.split(' '), { env }).stdout.includes('true')

  if (process.platform === 'linux') {
    Object.assign(env, { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_RUNTIME_DIR: home })
    delete env.WAYLAND_DISPLAY
    if (onPath('Xvfb'))
      env.DISPLAY = `:${await firstLine(start('Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset'))}`
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(start('dbus-daemon --session --nofork --print-address'))
    start('gnome-keyring-daemon --foreground --unlock --components=secrets', 'test')
    await expect.poll(hasKeyring).toBe(true)
  }

  return {
    env,
    async close() {
      for (const daemon of daemons.reverse()) if (daemon.kill()) await once(daemon, 'exit')
      await rm(home, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
