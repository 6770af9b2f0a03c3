import { app, powerMonitor } from 'electron'
import { readConfig } from './base/config'
import { Keychain } from './keychain'
import { loadOnUse } from './base/load-on-use'
import { log, startLog } from './base/log'
import { bridgeHandlers } from './bridge-handlers'
import { serveBridge } from './ipc'
import { Scanners } from './scanners/scanners'
import { applyConnection, stopServer } from './server/connection'
import { startPinning } from './server/pinning'
import { prepareSounds } from './sounds/sounds'
import { startUpdates } from './updates'
import { registerAppScheme, serveRenderer } from './window/app-protocol'
import { guardWebContents, guardSession } from './window/guards'
import { notify, openMainWindow, showMainWindow } from './window/main-window'

function start(): void {
  const scanners = new Scanners({
    loadHid: () => loadOnUse('node-hid'),
    loadSerial: () => loadOnUse('serialport'),
    serialPorts: () => readConfig().serialPorts,
    layout: () => readConfig().hidLayout,
    onScan: (code) => notify('scan', code),
    onIncomplete: () => notify('incomplete-scan', undefined),
    onChange: (list) => notify('scanners', list),
  })
  const keychain = new Keychain({
    loadDriver: () => loadOnUse('keytar'),
    onFailure: (error) =>
      log.warn(`No usable keychain, so sign-ins last until Rampe closes: ${String(error)}`),
    onLateAnswer: () => notify('keychain-opened', undefined),
  })

  startPinning()
  void applyConnection()
  guardSession()
  serveRenderer()
  serveBridge(bridgeHandlers(scanners, keychain))
  openMainWindow()
  scanners.start()
  prepareSounds().catch((error) => log.warn(error))
  startUpdates()
  powerMonitor.on('resume', () => notify('wake', undefined))

  app.on('second-instance', showMainWindow)
  app.once('will-quit', (event) => {
    // node-hid can crash at exit while a device is open, and the server finishes what it has begun.
    event.preventDefault()
    void Promise.allSettled([scanners.stop(), stopServer()]).then(() => app.exit())
  })
}

if (app.requestSingleInstanceLock()) {
  startLog()
  registerAppScheme()
  app.on('web-contents-created', (_event, contents) => guardWebContents(contents))
  app
    .whenReady()
    .then(start)
    .catch((error: Error) => {
      log.error('Rampe could not start', error)
      app.exit(1)
    })
} else {
  app.quit()
}
