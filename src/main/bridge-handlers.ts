import { app, clipboard, session } from 'electron'
import type { DesktopOptions, DesktopState } from '@shared/bridge/types'
import { setStartWithSystem } from './autostart'
import { readConfig, updateConfig } from './base/config'
import { logFile } from './base/log'
import type { BridgeHandlers } from './ipc'
import type { Keychain } from './keychain'
import { loadOnUse } from './base/load-on-use'
import { listPrinters, printPdf } from './printing'
import { saveFile } from './save-file'
import type { Scanners } from './scanners/scanners'
import { listSerialPorts } from './scanners/serial-scanners'
import { changeConnection, hasLocalData, isAdminToken, recoverServer, serverState } from './server/connection'
import { probeServer } from './server/probe-server'
import { setSharing, sharingInfo } from './server/sharing'
import { playSound } from './sounds/sounds'
import { supportFile } from './support-file'
import { checkForUpdate, installUpdate, updateState } from './updates'
import { isKiosk, lock, setKiosk, unlock } from './window/kiosk'
import { mainWindow } from './window/main-window'

function desktopState(): DesktopState {
  const { connection, startWithSystem, serveStations, hidLayout, serialPorts } = readConfig()
  return {
    version: app.getVersion(),
    connection,
    kiosk: isKiosk(),
    startWithSystem,
    serveStations,
    hidLayout,
    serialPorts,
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

export function bridgeHandlers(scanners: Scanners, keychain: Keychain): BridgeHandlers {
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
    'secrets:get': ({ instanceId, name }) => keychain.get(`${instanceId}/${name}`),
    'secrets:set': ({ instanceId, name, value }) => keychain.set(`${instanceId}/${name}`, value),
    'secrets:remove': ({ instanceId, name }) => keychain.remove(`${instanceId}/${name}`),
    'secrets:persistent': () => keychain.isUsable(),
    'storage:flush': () => session.defaultSession.flushStorageData(),
    'scanners:list': () => scanners.list(),
    'scanners:ports': () => listSerialPorts(loadOnUse('serialport')),
    'sound:play': ({ sound, speaker, beeper }) => {
      if (beeper) scanners.beep(sound)
      return speaker && playSound(sound)
    },
    'printers:list': () => listPrinters(mainWindow()),
    'pdf:print': printPdf,
    'file:save': ({ name, bytes }) => saveFile(mainWindow(), name, bytes),
    'support:save': async ({ name, station }) =>
      saveFile(mainWindow(), name, await supportFile({ station, ...scanners.list(), update: updateState() })),
    'update:state': updateState,
    'update:check': checkForUpdate,
    'update:install': installUpdate,
    'clipboard:write': (text) => clipboard.writeText(text),
  }
}
