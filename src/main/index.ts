import { app, powerMonitor } from 'electron'
import { readConfig } from './base/config'
import { loadNative } from './base/load-native'
import { log, startLog } from './base/log'
import { bridgeHandlers } from './bridge-handlers'
import { serveBridge } from './ipc'
import { UsbScanners } from './scanners/usb-scanners'
import { applyConnection, stopServer } from './server/connection'
import { startPinning } from './server/pinning'
import { registerAppScheme, serveRenderer } from './window/app-protocol'
import { guardWebContents, guardSession } from './window/guards'
import { notify, openMainWindow, showMainWindow } from './window/main-window'

function start(): void {
  const scanners = new UsbScanners({
    loadDriver: () => loadNative('node-hid'),
    layout: () => readConfig().hidLayout,
    onScan: (code) => notify('scan', code),
    onChange: (list) => notify('scanners', list),
  })

  startPinning()
  void applyConnection()
  guardSession()
  serveRenderer()
  serveBridge(bridgeHandlers(scanners))
  openMainWindow()
  scanners.start()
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
