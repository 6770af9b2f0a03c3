import type { Bridge } from '@shared/bridge/channels'
import type { Desktop, DevicePreferences, Platform } from './platform-types'
import { playWithWebAudio } from './web-audio'

const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await blob.arrayBuffer())

function desktop({ call, on }: Bridge): Desktop {
  return {
    state: () => call('desktop:state'),
    configure: (options) => call('desktop:configure', options),
    serverState: () => call('server:state'),
    probe: (url, fingerprint) => call('server:probe', { url, fingerprint }),
    connect: (connection) => call('server:connect', connection),
    recover: () => call('server:recover'),
    unlock: (adminToken) => call('kiosk:unlock', { adminToken }),
    lock: () => call('kiosk:lock'),
    flushStorage: () => call('storage:flush'),
    printers: () => call('printers:list'),
    scanners: () => call('scanners:list'),
    onScanners: (listener) => on('scanners', listener),
    serialPorts: () => call('scanners:ports'),
    onIncompleteScan: (listener) => on('incomplete-scan', listener),
    onKeychainOpened: (listener) => on('keychain-opened', listener),
    saveSupportFile: (name, station) => call('support:save', { name, station }),
    update: () => call('update:state'),
    onUpdate: (listener) => on('update', listener),
    checkForUpdate: () => call('update:check'),
    installUpdate: () => call('update:install'),
    onLeaveKiosk: (listener) => on('leave-kiosk', listener),
  }
}

export function desktopPlatform(bridge: Bridge): Platform {
  const { call, on } = bridge
  let preferences: DevicePreferences = { sounds: true, scannerBeep: false, printer: null }

  async function saveFile(name: string, blob: Blob): Promise<void> {
    await call('file:save', { name, bytes: await bytesOf(blob) })
  }

  return {
    isDesktop: true,
    desktop: desktop(bridge),
    async serverUrl() {
      const server = await call('server:state')
      return server.status === 'ready' ? server.url : null
    },
    secrets: {
      get: (instanceId, name) => call('secrets:get', { instanceId, name }),
      set: (instanceId, name, value) => call('secrets:set', { instanceId, name, value }),
      remove: (instanceId, name) => call('secrets:remove', { instanceId, name }),
      arePersistent: () => call('secrets:persistent'),
    },
    setPreferences(next) {
      preferences = next
    },
    playSound(sound) {
      const { sounds: speaker, scannerBeep: beeper } = preferences
      void call('sound:play', { sound, speaker, beeper }).then(async (played) => {
        if (speaker && !played) await playWithWebAudio(sound)
      })
    },
    onScan: (listener) => on('scan', listener),
    onWake: (listener) => on('wake', listener),
    saveFile,
    async printPdf(blob, { widthMm, heightMm, name = 'rampe.pdf' }) {
      const { printer } = preferences
      if (!printer) {
        await saveFile(name, blob)
        return 'saved'
      }
      await call('pdf:print', { bytes: await bytesOf(blob), printer, widthMm, heightMm })
      return 'printed'
    },
    copyText: (text) => call('clipboard:write', text),
  }
}
