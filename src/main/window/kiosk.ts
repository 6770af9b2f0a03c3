import { Menu, powerSaveBlocker, type BrowserWindow } from 'electron'
import { MINUTE_MS } from '@shared/durations'
import { readConfig } from '../base/config'

const UNLOCK_MS = 15 * MINUTE_MS

let kiosk: boolean | undefined
let unlockedUntil = 0
let sleepBlocker: number | undefined

export function isKiosk(): boolean {
  const { argv } = process
  return (kiosk ??= !argv.includes('--no-kiosk') && (argv.includes('--kiosk') || readConfig().kiosk))
}

/** A kiosk that has no server yet has no admin to ask either. */
export function isLocked(): boolean {
  return isKiosk() && readConfig().connection !== null && Date.now() >= unlockedUntil
}

export function unlock(): void {
  unlockedUntil = Date.now() + UNLOCK_MS
}

export function lock(): void {
  unlockedUntil = 0
}

/** A menu's shortcuts would catch a scanner's control keys. Only macOS needs one, to copy, paste and quit. */
function applicationMenu(): Menu | null {
  if (process.platform !== 'darwin') return null
  const first = isKiosk() ? { label: 'Rampe', submenu: [] } : ({ role: 'appMenu' } as const)
  return Menu.buildFromTemplate([first, { role: 'editMenu' }])
}

export function setKiosk(window: BrowserWindow, enabled: boolean): void {
  kiosk = enabled
  Menu.setApplicationMenu(applicationMenu())
  if (window.isKiosk() !== enabled) window.setKiosk(enabled)
  if (sleepBlocker !== undefined) powerSaveBlocker.stop(sleepBlocker)
  sleepBlocker = enabled ? powerSaveBlocker.start('prevent-display-sleep') : undefined
  if (enabled) window.webContents.setZoomLevel(0)
}
