import { app, clipboard, session } from 'electron'
import type { DesktopOptions, DesktopState } from '@shared/bridge/types'
import { setStartWithSystem } from './autostart'
import { readConfig, updateConfig } from './base/config'
import { logFile } from './base/log'
import type { BridgeHandlers } from './ipc'
import { getSecret, isKeychainUsable, removeSecret, setSecret } from './keychain'
import { listPrinters, printPdf } from './printing'
import { saveFile } from './save-file'
import type { UsbScanners } from './scanners/usb-scanners'
import { changeConnection, hasLocalData, isAdminToken, recoverServer, serverState } from './server/connection'
import { probeServer } from './server/probe-server'
import { setSharing, sharingInfo } from './server/sharing'
import { playSound } from './sounds'
import { isKiosk, lock, setKiosk, unlock } from './window/kiosk'
import { mainWindow } from './window/main-window'

function desktopState(): DesktopState {
  const { connection, startWithSystem, serveStations, hidLayout } = readConfig()
  return {
    version: app.getVersion(),
    connection,
    kiosk: isKiosk(),
    startWithSystem,
    serveStations,
    hidLayout,
    hasLocalData: hasLocalData(),
    sharing: sharingInfo(),
    logFile: logFile(),
  }
}

async function configure(options: Partial<DesktopOptions>): Promise<DesktopState> {
  if (options.startWithSystem !== undefined) await setStartWithSystem(options.startWithSystem)
  if (options.serveStations !== undefined) await setSharing(options.serveStations)
  updateConfig(options)
  if (options.kiosk !== undefined) setKiosk(mainWindow(), options.kiosk)
  return desktopState()
}

export function bridgeHandlers(scanners: UsbScanners): BridgeHandlers {
  return {
    'server:state': serverState,
    'server:probe': ({ url, fingerprint }) => probeServer(url, fingerprint),
    'server:connect': changeConnection,
    'server:recover': recoverServer,
    'desktop:state': desktopState,
    'desktop:configure': configure,
    'kiosk:unlock': async ({ adminToken }) => {
      const isAdmin = await isAdminToken(adminToken)
      if (isAdmin) unlock()
      return isAdmin
    },
    'kiosk:lock': lock,
    'secrets:get': ({ instanceId, name }) => getSecret(`${instanceId}/${name}`),
    'secrets:set': ({ instanceId, name, value }) => setSecret(`${instanceId}/${name}`, value),
    'secrets:remove': ({ instanceId, name }) => removeSecret(`${instanceId}/${name}`),
    'secrets:persistent': isKeychainUsable,
    'storage:flush': () => session.defaultSession.flushStorageData(),
    'scanners:list': () => scanners.list(),
    'sound:play': ({ sound, speaker, beeper }) => {
      if (beeper) scanners.beep(sound)
      return speaker && playSound(sound)
    },
    'printers:list': () => listPrinters(mainWindow()),
    'pdf:print': printPdf,
    'file:save': ({ name, bytes }) => saveFile(mainWindow(), name, bytes),
    'clipboard:write': (text) => clipboard.writeText(text),
  }
}
