import path from 'node:path'
import { app, autoUpdater, BrowserWindow, nativeTheme } from 'electron'
import type { Notices } from '@shared/bridge/channels'
import { APP_ORIGIN } from '@shared/bridge/constants'
import { log } from '../base/log'
import { isAppUrl, RENDERER_DIR } from './app-protocol'
import { isKiosk, isLocked, setKiosk } from './kiosk'
import { lastPlace, rememberPlace } from './window-place'

/** Keeps a page that crashes at once from spinning. */
const REVIVE_DELAY_MS = 300
const ZOOM = { step: 0.5, min: -3, max: 4 }

let window: BrowserWindow | undefined

export function mainWindow(): BrowserWindow {
  if (!window) throw new Error('The window is not open.')
  return window
}

export function notify<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void {
  if (window && !window.webContents.isCrashed()) window.webContents.send(`notice:${name}`, notice)
}

export function showMainWindow(): void {
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

export function reloadPage(): void {
  const url = window?.webContents.getURL() ?? ''
  window?.loadURL(isAppUrl(url) ? url : `${APP_ORIGIN}/`).catch((error) => log.warn(error))
}

function reviveAfterCrash(opened: BrowserWindow): void {
  opened.webContents.on('render-process-gone', (_event, { reason }) => {
    log.error(`The page's process ended (${reason}); loading it again`)
    setTimeout(reloadPage, REVIVE_DELAY_MS)
  })
  opened.on('unresponsive', () => {
    if (isKiosk()) opened.webContents.forcefullyCrashRenderer()
  })
}

function guardClosing(opened: BrowserWindow): void {
  // The system shutting down, or a signal, ends a kiosk too.
  let isQuitting = false
  app.on('before-quit', () => (isQuitting = true))
  // macOS closes the windows for an update before it says that the app quits.
  autoUpdater.on('before-quit-for-update', () => (isQuitting = true))
  opened.on('close', (event) => {
    if (isQuitting || !isLocked()) return rememberPlace(opened)
    event.preventDefault()
    notify('leave-kiosk', undefined)
  })
  opened.on('closed', () => {
    window = undefined
    app.quit()
  })
}

function zoomWithWheel({ webContents }: BrowserWindow): void {
  webContents.on('zoom-changed', (_event, direction) => {
    const level = webContents.getZoomLevel() + (direction === 'in' ? ZOOM.step : -ZOOM.step)
    if (!isKiosk() && level >= ZOOM.min && level <= ZOOM.max) webContents.setZoomLevel(level)
  })
}

export function openMainWindow(): void {
  const { maximized, ...bounds } = lastPlace()
  window = new BrowserWindow({
    ...bounds,
    minWidth: 800,
    minHeight: 600,
    title: 'Rampe',
    icon: path.join(RENDERER_DIR, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141414' : '#ffffff',
    webPreferences: {
      preload: path.join(__dirname, '../preload/index.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // USB scans keep coming while the window is hidden.
      backgroundThrottling: false,
    },
  })
  if (maximized) window.maximize()
  setKiosk(window, isKiosk())
  reviveAfterCrash(window)
  guardClosing(window)
  zoomWithWheel(window)
  reloadPage()
}
