// The operating systems' own players. A new sound cuts off the one before, so none queues up.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'

/** Resolves to whether the sound was heard, and rejects if this player never will be. */
export type Player = (name: string) => Promise<boolean>

const LONGEST_SOUND_MS = 2_000

function commandPlayer(command: string, folder: string): Player {
  let playing: ChildProcess | undefined
  return async (name) => {
    playing?.kill('SIGINT')
    const child = spawn(command, [path.join(folder, name)], { stdio: 'ignore', timeout: LONGEST_SOUND_MS })
    playing = child
    const [exitCode] = await once(child, 'exit')
    const wasCutOff = playing !== child
    if (exitCode !== 0 && !wasCutOff) throw new Error(`${command} ended with code ${exitCode}.`)
    return true
  }
}

/** PowerShell takes seconds to start, so it starts now, gets no sound until it says so, and then one name per line. */
function windowsPlayer(folder: string): Player {
  const script =
    '$ErrorActionPreference = "Stop"; $player = New-Object Media.SoundPlayer; [Console]::WriteLine("ready"); ' +
    'while ($name = [Console]::ReadLine()) { $player.SoundLocation = Join-Path $PWD $name; $player.Play() }'
  const encoded = Buffer.from(script, 'utf16le').toString('base64')
  const shell = spawn('powershell.exe', ['-NoProfile', '-EncodedCommand', encoded], {
    cwd: folder,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  })
  let isListening = false
  const stop = (): void => void (isListening = false)
  shell.stdout.once('data', () => (isListening = shell.exitCode === null))
  shell.on('error', stop).on('exit', stop).stdin.on('error', stop)
  return async (name) => {
    if (isListening) shell.stdin.write(`${name}\n`)
    return isListening
  }
}

export function systemPlayers(platform: NodeJS.Platform, folder: string): Player[] {
  if (platform === 'win32') return [windowsPlayer(folder)]
  const commands = platform === 'darwin' ? ['afplay'] : ['paplay', 'pw-play', 'aplay']
  return commands.map((command) => commandPlayer(command, folder))
}
