import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { readConfig, rememberIfPossible } from '../base/config'
import { isKiosk } from './kiosk'

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** Where the window last was, unless that screen is gone. */
export function lastPlace(): Partial<Rectangle> & { maximized: boolean } {
  const place = readConfig().window
  if (place && screen.getAllDisplays().some(({ workArea }) => overlap(place, workArea))) return place
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { width: Math.min(width, 1440), height: Math.min(height, 900), maximized: false }
}

export function rememberPlace(window: BrowserWindow): void {
  if (!isKiosk())
    rememberIfPossible({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } })
}
