// Plays through the operating system's own player. A new sound cuts off the one before, so none queues up.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { app } from 'electron'
import { SOUNDS } from '@shared/bridge/constants'
import type { Sound } from '@shared/bridge/types'
import { log } from './base/log'
import { RENDERER_DIR } from './window/app-protocol'

/** Resolves to whether the file was heard. */
type Player = (file: string) => Promise<boolean>

const LONGEST_SOUND_MS = 2_000

function commandPlayer(command: string): Player {
  let playing: ChildProcess | undefined
  return async (file) => {
    playing?.kill('SIGINT')
    const child = spawn(command, [file], { stdio: 'ignore', timeout: LONGEST_SOUND_MS })
    playing = child
    const [exitCode] = await once(child, 'exit')
    const wasCutOff = playing !== child
    return exitCode === 0 || wasCutOff
  }
}

/** PowerShell takes a second to start, so one stays open and is sent a sound's name per line. */
function windowsPlayer(): Player {
  const script =
    '$ErrorActionPreference = "Stop"; $player = New-Object Media.SoundPlayer; ' +
    'while ($name = [Console]::ReadLine()) { $player.SoundLocation = Join-Path $PWD $name; $player.Play() }'
  const encoded = Buffer.from(script, 'utf16le').toString('base64')
  let shell: ChildProcess | undefined
  return async (file) => {
    if (!shell) {
      const options = { cwd: path.dirname(file), windowsHide: true }
      shell = spawn('powershell.exe', ['-NoProfile', '-EncodedCommand', encoded], options)
      shell.stdin?.on('error', (error) => log.warn(error))
      await once(shell, 'spawn')
    }
    shell.stdin?.write(`${path.basename(file)}\n`)
    return shell.exitCode === null
  }
}

function systemPlayers(): Player[] {
  if (process.platform === 'win32') return [windowsPlayer()]
  return (process.platform === 'darwin' ? ['afplay'] : ['paplay', 'pw-play', 'aplay']).map(commandPlayer)
}

/** Other programs cannot read from the app's archive. */
async function unpackSounds(): Promise<string> {
  const folder = path.join(app.getPath('userData'), 'sounds')
  await mkdir(folder, { recursive: true })
  for (const sound of SOUNDS) {
    const name = `${sound}.wav`
    await writeFile(path.join(folder, name), await readFile(path.join(RENDERER_DIR, 'sounds', name)))
  }
  return folder
}

const players = new Set(systemPlayers())
let soundFolder: Promise<string> | undefined

/** A player that fails once is not asked again. False leaves the sound to the window's Web Audio. */
export async function playSound(sound: Sound): Promise<boolean> {
  const folder = await (soundFolder ??= unpackSounds()).catch(() => null)
  if (!folder) return false
  for (const play of players) {
    if (await play(path.join(folder, `${sound}.wav`)).catch(() => false)) return true
    players.delete(play)
  }
  return false
}
