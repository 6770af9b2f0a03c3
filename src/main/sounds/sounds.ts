import { mkdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { app } from 'electron'
import { SOUNDS } from '@shared/bridge/constants'
import type { Sound } from '@shared/bridge/types'
import { RENDERER_DIR } from '../window/app-protocol'
import { systemPlayers, type Player } from './players'

let players = new Set<Player>()

export async function prepareSounds(): Promise<void> {
  // Other programs cannot read from the app's archive.
  const folder = path.join(app.getPath('userData'), 'sounds')
  await mkdir(folder, { recursive: true })
  for (const sound of SOUNDS) {
    const name = `${sound}.wav`
    await writeFile(path.join(folder, name), await readFile(path.join(RENDERER_DIR, 'sounds', name)))
  }
  players = new Set(systemPlayers(process.platform, folder))
}

/** A player that fails once is not asked again. False leaves the sound to the window's Web Audio. */
export async function playSound(sound: Sound): Promise<boolean> {
  for (const play of players) {
    try {
      return await play(`${sound}.wav`)
    } catch {
      players.delete(play)
    }
  }
  return false
}
